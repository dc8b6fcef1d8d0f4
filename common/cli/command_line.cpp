#include "common/cli/command_line.hpp"

#include <algorithm>
#include <csignal>
#include <new>
#include <sstream>
#include <utility>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <ladder/version.hpp>

#include "common/cli/output.hpp"
#include "common/words/quote.hpp"
#include "common/words/strings.hpp"

namespace ladder::cli {
namespace {

namespace po = boost::program_options;

/// The flags that `is_wanted` accepts.
po::options_description options_of(const Manual& manual, std::string_view caption, auto is_wanted) {
  po::options_description options{std::string{caption}, 100, 60};
  for (const Flag& flag : manual.flags) {
    if (!is_wanted(flag)) continue;
    const std::string name =
        std::string{flag.name} + (flag.letter != 0 ? std::string{',', flag.letter} : "");
    po::value_semantic* value = nullptr;
    if (!flag.value.empty()) value = po::value<std::string>()->value_name(std::string{flag.value});
    options.add_options()(name.c_str(), value != nullptr ? value : new po::untyped_value{true},
                          std::string{flag.help}.c_str());
  }
  return options;
}

/// The brief form has only the summary, the first usage and the common options.
std::string help_text(const Manual& manual, bool is_brief) {
  const std::string_view about = manual.description;
  const std::size_t summary_size = std::min(about.find('\n'), about.size());
  std::ostringstream text;
  text << about.substr(0, summary_size) << "\n\nExamples:\n";
  for (const Example& example : manual.examples) {
    text << "  " << example.command << "\n      " << example.meaning << '\n';
  }
  std::string_view lead = "\nUsage: ";
  for (const std::string_view usage : manual.usages) {
    text << std::exchange(lead, "       ") << manual.name << ' ' << usage << '\n';
    if (is_brief) break;
  }
  if (is_brief) {
    const auto is_common = [&](const Flag& flag) {
      return std::ranges::count(manual.common, flag.name) > 0;
    };
    text << '\n' << options_of(manual, "Common options", is_common);
    text << "\nFor every option: " << manual.name << " --help-all\n";
    return text.str();
  }
  text << about.substr(std::min(summary_size + 1, about.size())) << '\n';
  for (const std::string_view group : manual.groups()) {
    text << '\n'
         << options_of(manual, group, [&](const Flag& flag) { return flag.group == group; });
  }
  return text.str();
}

/// Refuses "-o --quiet", where the value was forgotten and the next option would be taken as it.
void check_value(const po::option& option) {
  if (option.string_key.empty() || option.original_tokens.size() < 2) return;
  const std::string& value = option.original_tokens[1];
  if (!value.starts_with("--")) return;
  refuse(printable(option.original_tokens[0]) + " needs a value, but is followed by " +
         quote(value) + ". If that is the value, write: --" + option.string_key + "=" +
         printable(value));
}

bool is_option(const std::string& word) { return word.starts_with('-'); }

bool may_repeat(const Manual& manual, std::string_view name) {
  return std::ranges::any_of(manual.flags,
                             [&](const Flag& flag) { return flag.repeats && flag.name == name; });
}

/// Consumes consecutive operands and repeatable options at once. Boost would erase them one by one
/// from the front of `words`, which is quadratic. Boost also calls this with a single word, to test
/// whether an option's value looks like an option.
std::vector<po::option> take_run(const Manual& manual, std::vector<std::string>& words) {
  if (words.size() < 2) return {};
  const auto is_plain = [&](auto word) { return word != words.end() && !is_option(*word); };
  std::vector<po::option> run;
  auto word = words.begin();
  for (; word != words.end(); ++word) {
    std::string name;
    if (!is_plain(word)) {
      if (word->starts_with("--")) name = word->substr(2);
      if (!may_repeat(manual, name) || !is_plain(word + 1)) break;
      ++word;
    }
    run.emplace_back(name, std::vector{*word});
  }
  words.erase(words.begin(), word);
  return run;
}

Arguments parse(const Manual& manual, const std::vector<std::string>& words) try {
  po::options_description options = options_of(manual, "", [](const Flag&) { return true; });
  options.add_options()("generate-man", "")("generate-completion", "");  // For the installer.
  // An abbreviation that works today would break when a later release adds an option.
  const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  po::command_line_parser parser{words};
  parser.options(options).style(style);
  parser.extra_style_parser([&](auto& rest) { return take_run(manual, rest); });
  Arguments arguments;
  for (const po::option& option : parser.run().options) {
    check_value(option);
    const std::string& name = option.string_key;
    if (arguments.has(name) && !may_repeat(manual, name)) {
      throw po::error{"option '--" + name + "' cannot be specified more than once"};
    }
    (name.empty() ? arguments.operands : arguments.options[name])
        .push_back(joined(option.value, ""));
  }
  return arguments;
} catch (const po::error& error) {
  refuse(printable(error.what()) + ". Put -- before words that begin with a dash. See: " +
         std::string{manual.name} + " --help");
}

}  // namespace

std::vector<std::string_view> Manual::groups() const {
  std::vector<std::string_view> headings;
  for (const Flag& flag : flags) {
    if (std::ranges::count(headings, flag.group) == 0) headings.push_back(flag.group);
  }
  return headings;
}

std::optional<std::string> Arguments::text(const std::string& option) const {
  return has(option) ? std::optional{options.at(option).front()} : std::nullopt;
}

std::vector<std::string> Arguments::texts(const std::string& option) const {
  return has(option) ? options.at(option) : std::vector<std::string>{};
}

std::optional<std::uint64_t> Arguments::number(const std::string& option, std::uint64_t least,
                                               std::uint64_t most) const {
  const std::optional<std::string> digits = text(option);
  if (!digits) return std::nullopt;
  if (const auto value = whole_number(*digits); value >= least && value <= most) return value;
  refuse("--" + option + " takes a whole number from " + with_commas(least) + " to " +
         with_commas(most) + ", not " + quote(*digits) + ".");
}

unsigned Arguments::threads() const {
  constexpr unsigned most_threads = 1024;
  return static_cast<unsigned>(number("threads", 0, most_threads).value_or(0));
}

int run_program(std::string_view name, Manual (*make_manual)(), int argc, const char* const* argv,
                const std::function<Status(const Arguments&)>& body) {
  set_program_name(name);
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));  // Even if our parent ignores it.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));  // So that the write fails, and we say why.
  try {
    // Describing the options takes longer than finding a ladder, so skip that if there are none.
    const std::vector<std::string> words{argv + std::min(argc, 1), argv + argc};
    if (std::ranges::none_of(words, is_option)) return body({.options = {}, .operands = words});

    Manual manual = make_manual();
    manual.name = name;
    manual.flags.push_back({"help", "", "Show examples and the common options", "Help", 'h'});
    manual.flags.push_back({"help-all", "", "Show every option", "Help"});
    manual.flags.push_back({"version", "", "Show the version", "Help"});
    const Arguments arguments = parse(manual, words);
    if (arguments.has("help") || arguments.has("help-all")) {
      print(help_text(manual, !arguments.has("help-all") && !manual.common.empty()));
    } else if (arguments.has("generate-man")) {
      print(man_page(manual));
    } else if (arguments.has("generate-completion")) {
      print(bash_completion(manual));
    } else if (arguments.has("version")) {
      print(std::string{name} + ' ' + version() + '\n');
    } else {
      return body(arguments);
    }
    return answered;
  } catch (const std::bad_alloc&) {
    note("out of memory. Free some, raise the limit on it, or ask for less.");
  } catch (const std::exception& error) {
    note(error.what());
  }
  return failed;
}

}  // namespace ladder::cli
