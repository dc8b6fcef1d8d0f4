#include "query/cli/command_inquiry.hpp"

#include <random>
#include <utility>

#include "common/cli/output.hpp"
#include "common/text/text_input.hpp"
#include "query/cli/terminal.hpp"

namespace ladder::cli {

CommandInquiry::CommandInquiry(Dictionary& asked, const Parameters& parameters, unsigned threads)
    : Inquiry{asked, parameters} {
  const auto name = given.text("format").value_or(given.has("batch") ? "tsv" : "text");
  format = name == "json" ? Format::json : name == "tsv" ? Format::tsv : Format::text;
  color = wants_color();
  work = {threads, progress_.listener()};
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
  PlainList list = read_plain_list(path, std::string{given["encoding"]});
  for (const std::string& warning : list.warnings) warn(warning);
  return std::move(list.entries);
}

std::uint64_t CommandInquiry::pick_seed() {
  const std::uint64_t seed = std::random_device{}();
  note("to get the same again, add: --seed " + std::to_string(seed));
  return seed;
}

}  // namespace ladder::cli
