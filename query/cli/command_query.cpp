#include "query/cli/command_query.hpp"

#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include <ladder/list_reader.hpp>

#include "common/cli/output.hpp"
#include "common/words/quote.hpp"
#include "query/cli/terminal.hpp"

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
  // Where there is a batch of pairs, --header describes that.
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

}  // namespace

CommandQuery::CommandQuery(Dictionary& asked, const Parameters& parameters, unsigned threads)
    : Query{asked, parameters} {
  format = format_of(given);
  color = wants_color();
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
  read_list = [this](std::string_view path, bool keep_all) {
    return read_entries(*this, path, keep_all);
  };
  schedule_files = schedule_files_.get();
}

Status CommandQuery::run() {
  const bool found = answer();
  unprinted_ += std::exchange(out, {});
  flush();
  return found ? answered : nothing_found;
}

void CommandQuery::flush() {
  progress_.erase();
  print(unprinted_);
  unprinted_.clear();
}

}  // namespace ladder::cli
