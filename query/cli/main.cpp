// ladder-query: answers one question, for the words given, for a batch, or at a prompt.

#include <ladder/list_reader.hpp>

#include "query/batch/batch.hpp"
#include "query/cli/command.hpp"
#include "query/questions/text/puzzles.hpp"

namespace ladder::cli {
namespace {

Format format_of(const Parameters& given) {
  if (!given.has(option::format)) return given.has(option::batch) ? Format::tsv : Format::text;
  const std::string_view name = given[option::format];
  return name == "json" ? Format::json : name == "tsv" ? Format::tsv : Format::text;
}

std::vector<std::string> read_entries(const Query& query, std::string_view path, bool keep_all) {
  const Parameters& given = query.given;
  ListFormat format{.encoding = std::string{given[option::encoding]},
                    .column = std::string{given[option::column]},
                    .pattern = std::string{given[option::pattern]}};
  if (given.has(option::layout)) format.layout = parse_list_layout(given[option::layout]);
  // With a batch of pairs, --header applies to the batch and not to this list.
  if (given[option::header] && !given.streams_batch()) format.header = true;
  if (given[option::no_header]) format.header = false;
  ListEntries list =
      ListReader::read_entries(path, {query.index.info().spelling, format}, keep_all);
  for (const std::string& warning : list.report.warnings) query.warn(warning);
  for (const Skipped& kind : list.report.skipped) {
    if (keep_all || kind.reason == SkipReason::outside_alphabet) continue;  // Those are kept.
    query.warn(list.report.name + ": skipped " + with_commas(kind.count) + ' ' +
               std::string{describe(kind.reason)} + ", such as " + kind.examples.front() + ".");
  }
  return std::move(list.entries);
}

/// A query that prints its answer, notes and progress, and reads the user's files.
class CommandQuery final : public Query {
 public:
  CommandQuery(Dictionary& asked, const Parameters& parameters, unsigned threads)
      : Query{asked, parameters} {
    format = format_of(given);
    color = environment("NO_COLOR").empty() && is_smart_terminal(STDOUT_FILENO);
    work = {threads, progress_.listener()};
    write = [this](std::string_view lines) {
      constexpr std::size_t full = 1 << 16;
      unprinted_ += lines;
      if (unprinted_.size() >= full) flush();
      return true;
    };
    warn = [this](const std::string& message) {
      flush();
      cli::note(message);
    };
    read_list = std::bind_front(read_entries, std::cref(*this));
    schedule_files = schedule_files_.get();
  }

  /// Answers, and prints what is left.
  Status run() {
    const bool found = answer();
    unprinted_ += std::exchange(out, {});
    flush();
    return found ? answered : nothing_found;
  }

 private:
  void flush() {
    progress_.erase();
    print(unprinted_);
    unprinted_.clear();
  }

  ProgressLine progress_;
  std::string unprinted_;
  std::unique_ptr<ScheduleFiles> schedule_files_ = make_schedule_files(*this);
};

Status answer_batch(CommandQuery& query) {
  const Parameters& given = query.given;
  const BatchOptions options{.question = given.question().name,
                             .format = query.format,
                             .search = query.read_search_options(),
                             .threads = query.work.threads};
  const File file = File::open_or_stdin(given[option::batch]);
  const ByteSource text = stream_text(file, std::string{given[option::encoding]});
  const auto columns =
      given.has(option::columns) ? std::optional{given[option::columns]} : std::nullopt;
  const bool has_header = given.has(option::header);
  const bool has_answers = given.question().batch_of_attempts != nullptr;
  const BatchStreams streams{
      .read = has_header || columns
                  ? pairs_of_table(text, file.name(), has_header, columns, has_answers)
              : given.has(option::no_header) ? text
                                             : noting_header(text, file.name()),
      .write = print,
      .complain = [&](std::uint64_t line, std::string_view problem) {
        note(file.name() + ", line " + std::to_string(line) + ": " + std::string{problem});
      }};
  return run_batch(query.index, options, streams) == 0 ? answered : failed;
}

Status answer_at_prompt(CommandQuery& query, Parameters& given) {
  for (const Option& unused : given.has(option::avoid_file)
                                  ? Options{option::columns}
                                  : Options{option::encoding, option::header, option::columns}) {
    if (!given.has(unused)) continue;
    refuse(given.spelled(unused) +
           " does not go with the prompt, which reads pairs in UTF-8. Add: --batch FILE");
  }
  query.searcher();  // So that bad options end the program now.
  run_prompt(query.index, [&, without_pair = given](WordPair pair) {
    given = without_pair;
    given.add(option::from.name, std::string{pair.from});
    given.add(option::to.name, std::string{pair.to});
    query.run();
  });
  return answered;
}

Status answer(const Arguments& arguments) {
  Parameters given = read_question(arguments);
  const bool reads_pairs = given.question().batch != nullptr && arguments.operands.empty();
  if (reads_pairs && !given.has(option::batch) && ::isatty(STDIN_FILENO) == 0) {
    given.add(option::batch.name, "-");
  }

  const unsigned threads = arguments.threads();
  Dictionary dictionary{open_chosen_index(arguments, given)};
  if (given[option::export_kind] == "boost") {  // The libraries link no compiled Boost.
    print_boost_archive(dictionary.index());
    return answered;
  }
  CommandQuery query{dictionary, given, threads};
  if (given.streams_batch()) return answer_batch(query);
  return reads_pairs ? answer_at_prompt(query, given) : query.run();
}

}  // namespace
}  // namespace ladder::cli

int main(int argc, char** argv) {
  using namespace ladder::cli;
  return run_program("ladder-query", query_manual, argc, argv, answer);
}
