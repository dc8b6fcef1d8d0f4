#include "query/cli/command_inquiry.hpp"

#include <chrono>
#include <memory>
#include <random>
#include <utility>

#include <ladder/list_reader.hpp>

#include "common/cli/output.hpp"
#include "common/words/quote.hpp"
#include "query/cli/terminal.hpp"

namespace ladder::cli {

CommandInquiry::CommandInquiry(Dictionary& asked, const Parameters& parameters, unsigned threads)
    : Inquiry{asked, parameters} {
  const auto name = given.text("format").value_or(given.has("batch") ? "tsv" : "text");
  format = name == "json" ? Format::json : name == "tsv" ? Format::tsv : Format::text;
  color = wants_color();
  work = {threads, progress_.listener()};
  if (given.question().name != "puzzle") return;
  using Clock = std::chrono::steady_clock;
  const auto due = std::make_shared<Clock::time_point>(Clock::now() + std::chrono::seconds{2});
  work.progress = [this, draw = work.progress, due](auto... state) {
    if (Clock::now() > *due) {
      *due = Clock::time_point::max();
      note(
          "each run counts all the puzzles before it draws any. To wait only once, draw many with "
          "--number, or keep them in a file with --schedule.");
    }
    if (draw) draw(state...);
  };
}

Status CommandInquiry::run() {
  const bool found = answer();
  unprinted_ += std::exchange(out, {});
  flush();
  return found ? answered : nothing_found;
}

bool CommandInquiry::take_output() {
  constexpr std::size_t full = 1 << 16;
  unprinted_ += out;
  if (unprinted_.size() >= full) flush();
  return true;
}

void CommandInquiry::flush() {
  progress_.erase();
  print(unprinted_);
  unprinted_.clear();
}

void CommandInquiry::warn(const std::string& message) {
  flush();
  cli::note(message);
}

std::vector<std::string> CommandInquiry::read_list(const std::string& path) {
  ListFormat list_format{.encoding = std::string{given["encoding"]},
                         .layout = parse_list_layout(given.text("layout").value_or("detect")),
                         .column = std::string{given["column"]},
                         .pattern = std::string{given["pattern"]}};
  // Where there is a batch of pairs, --header describes that.
  const bool has_pairs = given.has("batch") && given.question().batch != nullptr;
  if (given.has("header") && !has_pairs) list_format.header = true;
  if (given.has("no-header")) list_format.header = false;
  ListEntries list = ListReader::read_entries(path, {index.info().spelling, list_format});
  for (const std::string& warning : list.report.warnings) warn(warning);
  for (const Skipped& kind : list.report.skipped) {
    if (kind.reason == SkipReason::outside_alphabet) continue;  // Those are kept.
    warn(list.report.name + ": skipped " + with_commas(kind.count) + ' ' +
         std::string{describe(kind.reason)} + ", such as " + kind.examples.front() + ".");
  }
  return std::move(list.entries);
}

std::uint64_t CommandInquiry::pick_seed() {
  const std::uint64_t seed = std::random_device{}();
  note("to get the same again, add: --seed " + std::to_string(seed));
  return seed;
}

}  // namespace ladder::cli
