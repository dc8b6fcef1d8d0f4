// Word lists, and the indexes that are built from them.

#include <array>
#include <optional>

#include <ladder/indexer.hpp>
#include <ladder/list_reader.hpp>

#include "common/words/letter_rules.hpp"
#include "query/bindings/python/gil.hpp"
#include "query/bindings/python/shared_index.hpp"

namespace ladder::python {
namespace {

using Definitions = decltype(RoleLists::definitions);

ListFormat make_format(const std::string& encoding, std::string_view layout,
                       const std::string& column, const std::string& frequency_column,
                       std::optional<bool> header, std::optional<char> decimal_mark,
                       const std::string& pattern, bool weights, const std::string& sounds_column) {
  return {encoding,     parse_list_layout(layout),
          column,       frequency_column,
          header,       decimal_mark,
          pattern,      weights,
          sounds_column};
}

Spelling make_spelling(bool any_alphabet, bool keep_case, bool strip_accents, bool turkish,
                       const py::iterable& digraphs, const py::iterable& fold,
                       const py::iterable& keep_accents, bool show_accents, bool sounds,
                       bool keep_stress) {
  return {any_alphabet ? Alphabet::any : Alphabet::letters,
          keep_case,
          strip_accents,
          turkish,
          texts_of(digraphs),
          parse_fold(texts_of(fold)),
          texts_of(keep_accents),
          show_accents,
          sounds,
          keep_stress};
}

ListReader make_reader(const Spelling& spelling, const ListFormat& format, bool skip_capitalized,
                       std::size_t least_letters, std::size_t most_letters,
                       const std::vector<std::string>& exclude_files, const py::iterable& exclude,
                       bool ranked, const std::string& frequencies,
                       const std::optional<std::string>& merge) {
  const ReadOptions options{.spelling = spelling,
                            .format = format,
                            .skip_capitalized = skip_capitalized,
                            .min_letters = least_letters,
                            .max_letters = most_letters,
                            .exclude = {exclude_files.begin(), exclude_files.end()},
                            .exclude_words = texts_of(exclude),
                            .ranked = ranked,
                            .frequencies = frequencies,
                            .merge = merge ? std::optional{parse_merge(*merge)} : std::nullopt};
  return without_gil([&] { return ListReader{options}; });
}

void add(ListReader& reader, py::handle entry, std::optional<double> frequency) {
  reader.add(text_of(entry), frequency);
}

void read_file(ListReader& reader, const std::string& path) {
  without_gil([&] { reader.read_file(path); });
}

void read_text(ListReader& reader, py::handle text) {
  const std::string bytes{text_of(text)};
  without_gil([&] { reader.read_bytes(bytes, "the list"); });
}

// Each role has a file, or words in memory, or neither.
RoleLists gather_roles(const RoleFiles& files, const std::array<RoleLists::List, 3>& words,
                       const Definitions& definitions, std::vector<std::string>& warnings) {
  RoleLists roles = read_roles(files, warnings);
  if (words[0]) roles.familiar = words[0];
  if (words[1]) roles.answers = words[1];
  if (words[2]) roles.sensitive = words[2];
  if (!definitions.empty()) roles.definitions = definitions;
  return roles;
}

// The index, the summary of its lists, and their warnings.
py::tuple build(ListReader& reader, std::string_view moves, std::uint64_t table_bytes,
                std::uint64_t label_bytes, std::uint64_t max_edges, unsigned threads,
                const std::array<std::string, 4>& files, const std::string& encoding,
                const std::array<RoleLists::List, 3>& role_words, const Definitions& definitions) {
  std::string summary;
  std::vector<std::string> warnings;
  const Index index = without_gil([&] {
    BuildOptions options{parse_moves(moves), table_bytes, max_edges, threads};
    options.max_label_bytes = label_bytes;
    options.roles = gather_roles({files[0], files[1], files[2], files[3], encoding}, role_words,
                                 definitions, warnings);
    const ReadResult lists = reader.finish();
    for (const ListReport& report : lists.reports) {
      summary += to_string(report);
      warnings.insert(warnings.end(), report.warnings.begin(), report.warnings.end());
    }
    return Index::from_bytes(build_index(lists.words, options));
  });
  return py::make_tuple(SharedIndex{index}, summary, warnings);
}

}  // namespace

void define_building(py::module_& module) {
  py::class_<ListFormat>{module, "ListFormat"}.def(py::init(&make_format));
  py::class_<Spelling>{module, "Spelling"}.def(py::init(&make_spelling));
  py::class_<ListReader>{module, "ListReader"}
      .def(py::init(&make_reader))
      .def("add", &add)
      .def("read_file", &read_file)
      .def("read_text", &read_text)
      .def("build", &build);
}

}  // namespace ladder::python
