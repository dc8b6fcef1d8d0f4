// The questions that are asked of a pair of words: of one, of a batch, or at the prompt.

#include <unistd.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <ladder/searcher.hpp>

#include "common/cli/output.hpp"
#include "common/os/file.hpp"
#include "common/text/text_input.hpp"
#include "common/words/quote.hpp"
#include "query/batch/batch.hpp"
#include "query/cli/answers.hpp"
#include "query/cli/notes.hpp"
#include "query/cli/prompt.hpp"
#include "query/cli/terminal.hpp"

namespace ladder::cli {
namespace {

std::string ladder_text(const LadderView& ladder) {
  std::string out;
  if (ladder.empty()) return out;
  if (wants_color()) {
    render_in_color(out, ladder.words());
  } else {
    render_ladder(out, Format::text, ladder);
  }
  return out + counted(ladder.size(), "word") + ", " + counted(ladder.size() - 1, "step") + '\n';
}

Status answer_pair(Searcher& searcher, BatchQuestion question, Format format, WordPair pair) {
  std::string out;
  const auto finish = [&](const auto& result) {
    if (format == Format::text) {
      note_ends(searcher.index(), result.from(), result.to(), result.reason());
    }
    print(out);
    return result.empty() ? nothing_found : answered;
  };
  if (question == BatchQuestion::count) {
    const LadderGraph ladders = searcher.all(pair.from, pair.to);
    render_count(out, format, ladders);
    return finish(ladders);
  }
  const LadderView ladder = searcher.shortest(pair.from, pair.to);
  if (question == BatchQuestion::length) {
    render_length(out, format, ladder);
  } else if (format == Format::text) {
    out = ladder_text(ladder);
  } else {
    render_ladder(out, format, ladder);
  }
  return finish(ladder);
}

Status answer_batch(const Request& request, BatchQuestion question) {
  const BatchOptions options{.question = question,
                             .format = request.format(Format::tsv),
                             .search = request.search_options(),
                             .threads = request.threads()};
  if (options.format == Format::text) request.note_options(options.search);
  File file = File::open_or_stdin(request.arguments().text("batch").value_or("-"));
  const std::string name = file.name();
  TextStream input{std::move(file), request.encoding()};
  const BatchStreams streams{
      .read = [&](std::span<char> buffer) { return input.read_some(buffer); },
      .write = print,
      .complain =
          [&](std::uint64_t line, std::string_view problem) {
            note(name + ", line " + std::to_string(line) + ": " + std::string{problem});
          }};
  return run_batch(request.index(), options, streams) == 0 ? answered : failed;
}

Status answer_at_prompt(const Request& request, BatchQuestion question) {
  if (request.arguments().has("encoding") && !request.arguments().has("avoid-file")) {
    refuse("--encoding does not go with the prompt, which reads UTF-8. Add: --batch FILE");
  }
  Searcher searcher = request.searcher();
  run_prompt(request.index(),
             [&](WordPair pair) { answer_pair(searcher, question, request.format(), pair); });
  return answered;
}

Status answer(const Request& request, BatchQuestion question) {
  if (!request.words().empty()) {
    Searcher searcher = request.searcher();
    return answer_pair(searcher, question, request.format(), request.pair());
  }
  const bool typed = !request.arguments().has("batch") && ::isatty(STDIN_FILENO) == 1;
  return typed ? answer_at_prompt(request, question) : answer_batch(request, question);
}

}  // namespace

Status answer_ladder(const Request& request) { return answer(request, BatchQuestion::ladder); }
Status answer_length(const Request& request) { return answer(request, BatchQuestion::length); }
Status answer_count(const Request& request) { return answer(request, BatchQuestion::count); }

}  // namespace ladder::cli
