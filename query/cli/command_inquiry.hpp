#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/cli/command_line.hpp"
#include "common/cli/progress_line.hpp"
#include "query/questions/inquiry.hpp"

namespace ladder::cli {

/// An inquiry that prints its answer, notes and progress, and reads the user's files.
class CommandInquiry final : public Inquiry {
 public:
  CommandInquiry(Dictionary& asked, const Parameters& parameters, unsigned threads);

  /// Answers, and prints what is left.
  Status run();

  void warn(const std::string& message) override;
  std::vector<std::string> read_list(const std::string& path) override;
  std::vector<OwnPair> read_pairs(const std::string& path) override;
  std::vector<Puzzle> read_schedule(const std::string& path) override;
  void extend_schedule_file(const std::string& path, std::string_view lines) override;
  std::uint64_t pick_seed() override;

 private:
  bool take_output() override;
  void flush();

  ProgressLine progress_;
  std::string unprinted_;
  std::string schedule_bytes_;  // As read_schedule found them.
};

}  // namespace ladder::cli
