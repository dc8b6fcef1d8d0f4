// Reads word lists, and builds indexes from them.

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "indexer/pipeline/build_options.hpp"
#include "query/bindings/listing.hpp"
#include "query/bindings/python/gil.hpp"
#include "query/bindings/python/shared_index.hpp"

namespace ladder::python {
namespace {

std::string keyword_of(const BuildOption& option) {
  std::string keyword{option.name};
  std::ranges::replace(keyword, '-', '_');
  return keyword;
}

/// For each keyword: its kind, whether it may name a file, and its help.
py::dict describe_build_options() {
  constexpr std::array kinds{"flag", "number", "text", "items", "list", "pairs"};
  py::dict table;
  for (const BuildOption& option : build_options()) {
    table[py::str{keyword_of(option)}] =
        py::make_tuple(kinds.at(option.kind), option.names_files(), option.help);
  }
  return table;
}

class Builder {
 public:
  /// Each option comes as the fields of an OptionValue. A path is bytes.
  explicit Builder(const std::vector<std::tuple<std::string, py::list, bool>>& options) {
    for (const auto& [keyword, texts, is_collection] : options) {
      OptionValue value{keyword, {}, is_collection};
      for (const py::handle text : texts) {
        const bool is_path = !is_collection && py::isinstance<py::bytes>(text);
        value.texts.emplace_back(is_path ? text.cast<std::string_view>() : text_of(text));
      }
      for (const BuildOption& option : build_options()) {
        if (keyword_of(option) == keyword) option.apply(settings_, value);
      }
    }
    reader_ = without_gil([&] { return ListReader{settings_.read}; });
  }

  void add(py::handle entry, std::optional<double> frequency) {
    reader_->add(text_of(entry), frequency);
  }

  void read_file(const std::string& path) {
    without_gil([&] { reader_->read_file(path); });
  }

  void read_text(py::handle text) {
    const std::string bytes{text_of(text)};
    without_gil([&] { reader_->read_bytes(bytes, "the list"); });
  }

  /// The index, the summary of its lists, and their warnings.
  py::tuple build() {
    std::string summary;
    std::vector<std::string> warnings;
    const Index index = without_gil([&] {
      // Entries from files come before those that were passed in memory.
      RoleLists& roles = settings_.build.roles;
      const RoleLists given = std::exchange(roles, read_roles(settings_.role_files, warnings));
      const auto append = [](auto& to, auto& more) {
        to.insert(to.end(), more.begin(), more.end());
      };
      for (const auto role : {&RoleLists::familiar, &RoleLists::answers, &RoleLists::sensitive}) {
        if (given.*role)
          append(roles.*role ? *(roles.*role) : (roles.*role).emplace(), *(given.*role));
      }
      append(roles.definitions, given.definitions);
      const ReadResult lists = reader_->finish();
      for (const ListReport& report : lists.reports) {
        summary += to_string(report);
        append(warnings, report.warnings);
      }
      return Index::from_bytes(build_index(lists.words, settings_.build));
    });
    return py::make_tuple(SharedIndex{index}, summary, warnings);
  }

 private:
  BuildSettings settings_;
  std::optional<ListReader> reader_;
};

}  // namespace

void define_building(py::module_& module) {
  module.def("build_options", &describe_build_options);
  module.def("listing", [](const SharedIndex& shared) {
    return without_gil([&] { return listing_of(shared.index()); });
  });
  py::class_<Builder>{module, "Builder"}
      .def(py::init<const std::vector<std::tuple<std::string, py::list, bool>>&>())
      .def("add", &Builder::add)
      .def("read_file", &Builder::read_file)
      .def("read_text", &Builder::read_text)
      .def("build", &Builder::build);
}

}  // namespace ladder::python
