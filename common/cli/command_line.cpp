#include "common/cli/command_line.hpp"

#include <algorithm>
#include <charconv>
#include <csignal>
#include <new>
#include <sstream>
#include <utility>

#include <boost/program_options/parsers.hpp>

#include <ladder/error.hpp>
#include <ladder/version.hpp>

#include "common/cli/manual_formats.hpp"
#include "common/cli/output.hpp"
#include "common/words/quote.hpp"

namespace ladder::cli {
namespace {

namespace po = boost::program_options;

Manual with_help(Manual manual) {
  auto add = manual.groups.emplace_back("Help").add_options();
  add("help,h", "Show examples and the common options");
  add("help-all", "Show every option");
  add("version", "Show the version");
  return manual;
}

po::options_description all_options(const Manual& manual) {
  po::options_description all{100, 60};
  for (const auto& group : manual.groups) all.add(group);
  return all;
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
  const po::options_description all = all_options(manual);
  if (!is_brief) {
    text << about.substr(std::min(summary_size + 1, about.size()))
         << (about.ends_with('\n') ? "" : "\n") << all;
    return text.str();
  }
  po::options_description common{"Common options", 100, 60};
  for (const auto& option : all.options()) {
    if (std::ranges::count(manual.common, option->long_name()) > 0) common.add(option);
  }
  text << '\n' << common << "\nFor every option: " << manual.name << " --help-all\n";
  return text.str();
}

/// Refuses "-o --quiet", where the value was forgotten and the next option would stand in for it.
void check_value(const po::option& option) {
  if (option.string_key.empty() || option.original_tokens.size() < 2) return;
  const std::string& value = option.original_tokens[1];
  if (!value.starts_with("--")) return;
  throw Error{ErrorCode::invalid_argument, printable(option.original_tokens[0]) +
                                               " needs a value, but is followed by " +
                                               quote(value) + ". If that is the value, write: --" +
                                               option.string_key + "=" + printable(value)};
}

/// Takes a run of operands at once. Boost would erase each from the front of the rest, which is
/// quadratic. It also calls this with one word, to ask whether an option's value is an option.
std::vector<po::option> take_operands(std::vector<std::string>& words) {
  if (words.size() < 2) return {};
  const auto end = std::ranges::find_if(words, [](auto& word) { return word.starts_with('-'); });
  std::vector<po::option> operands;
  for (auto word = words.begin(); word != end; ++word) {
    operands.emplace_back("", std::vector{*word}).original_tokens = {*word};
  }
  words.erase(words.begin(), end);
  return operands;
}

Arguments parse(const Manual& manual, const po::options_description& options, int argc,
                const char* const* argv) {
  try {
    // An abbreviation that works today would break when a later release adds an option.
    const int style = po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
    po::command_line_parser parser{argc, argv};
    const auto parsed =
        parser.options(options).style(style).extra_style_parser(take_operands).run();
    for (const po::option& option : parsed.options) check_value(option);
    po::variables_map values;
    po::store(parsed, values);
    return {std::move(values), po::collect_unrecognized(parsed.options, po::include_positional)};
  } catch (const po::error& error) {
    throw Error{ErrorCode::invalid_argument,
                printable(error.what()) + ". See: " + std::string{manual.name} + " --help"};
  }
}

}  // namespace

po::value_semantic* takes(const char* name) { return po::value<std::string>()->value_name(name); }

po::value_semantic* takes_each(const char* name) {
  return po::value<std::vector<std::string>>()->value_name(name);
}

Arguments::Arguments(po::variables_map options, std::vector<std::string> operands)
    : options_{std::move(options)}, operands_{std::move(operands)} {}

bool Arguments::has(const std::string& option) const { return options_.count(option) != 0; }

std::optional<std::string> Arguments::text(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  return options_[option].as<std::string>();
}

std::vector<std::string> Arguments::texts(const std::string& option) const {
  if (!has(option)) return {};
  return options_[option].as<std::vector<std::string>>();
}

std::optional<std::uint64_t> Arguments::number(const std::string& option, std::uint64_t least,
                                               std::uint64_t most) const {
  const std::optional<std::string> digits = text(option);
  if (!digits) return std::nullopt;
  std::uint64_t value = 0;
  const char* const end = digits->data() + digits->size();
  const auto [rest, error] = std::from_chars(digits->data(), end, value);
  if (error == std::errc{} && rest == end && value >= least && value <= most) return value;
  throw Error{ErrorCode::invalid_argument, "--" + option + " takes a whole number from " +
                                               with_commas(least) + " to " + with_commas(most) +
                                               ", not " + quote(*digits) + "."};
}

unsigned Arguments::threads() const {
  constexpr unsigned most_threads = 1024;
  return static_cast<unsigned>(number("threads", 0, most_threads).value_or(0));
}

std::vector<std::string> Arguments::given() const {
  std::vector<std::string> names;
  for (const auto& option : options_) names.push_back(option.first);
  return names;
}

int run_program(const Manual& manual, int argc, const char* const* argv,
                const std::function<Status(const Arguments&)>& body) {
  set_program_name(manual.name);
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));  // Even if our parent ignores it.
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));  // So that the write fails, and we say why.
  try {
    const Manual whole = with_help(manual);
    po::options_description options = all_options(whole);
    options.add_options()("generate-man", "")("generate-completion", "");  // For the installer.
    const Arguments arguments = parse(manual, options, argc, argv);
    if (arguments.has("help") || arguments.has("help-all")) {
      print(help_text(whole, !arguments.has("help-all") && !manual.common.empty()));
    } else if (arguments.has("generate-man")) {
      print(man_page(whole));
    } else if (arguments.has("generate-completion")) {
      print(bash_completion(whole));
    } else if (arguments.has("version")) {
      print(std::string{manual.name} + ' ' + version() + '\n');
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
