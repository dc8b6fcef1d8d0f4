#include "common/cli/manual_formats.hpp"

#include <algorithm>
#include <sstream>
#include <string_view>
#include <vector>

#include <ladder/version.hpp>

namespace ladder::cli {
namespace {

namespace po = boost::program_options;

// As in {"-i", "--index"}.
std::vector<std::string> spellings(const po::option_description& option) {
  std::vector<std::string> names{"--" + option.long_name()};
  const std::string shown = option.format_name();  // "--index", or "-i [ --index ]".
  if (!shown.starts_with("--")) names.insert(names.begin(), shown.substr(0, 2));
  return names;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) text.append(text.empty() ? "" : separator).append(part);
  return text;
}

// Program_options gives a group's caption only in print.
std::string caption_of(const po::options_description& group) {
  std::ostringstream text;
  text << group;
  return text.str().substr(0, text.str().find(":\n"));
}

// Text that roff sets as it is.
std::string roff(std::string_view text) {
  std::string out;
  for (const char c : text) {
    if (c == '.' && (out.empty() || out.back() == '\n')) out += "\\&";
    switch (c) {
      case '\\':
        out += "\\e";
        break;
      case '-':
        out += "\\-";
        break;
      case '\'':
        out += "\\(aq";
        break;
      default:
        out += c;
    }
  }
  return out;
}

std::string man_options(const po::options_description& group) {
  std::string text = ".SS " + roff(caption_of(group)) + '\n';
  for (const auto& option : group.options()) {
    const std::string value = option->format_parameter();
    text += ".TP\n\\fB" + roff(joined(spellings(*option), ", ")) + "\\fR";
    if (!value.empty()) text += " \\fI" + roff(value) + "\\fR";
    text += '\n' + roff(option->description()) + '\n';
  }
  return text;
}

// The lower-case words in a value's name, as in "N|NAME|all". Capitals stand for something else.
std::vector<std::string> choices_in(std::string value) {
  std::ranges::replace(value, '|', ' ');
  std::ranges::replace(value, ',', ' ');
  std::istringstream words{value};
  std::vector<std::string> choices;
  for (std::string word; words >> word;) {
    if (word.front() >= 'a' && word.front() <= 'z') choices.push_back(word);
  }
  return choices;
}

bool names_a_file(std::string_view value) {
  return value.starts_with("FILE") || value.starts_with("LIST") || value.starts_with("INDEX");
}

// The branch of a `case` that completes the option's value.
std::string completion_of_value(const po::option_description& option) {
  const std::string value = option.format_parameter();
  const std::string action =
      names_a_file(value) ? "return 0" : "words='" + joined(choices_in(value), " ") + "'";
  return "    " + joined(spellings(option), "|") + ") " + action + " ;;\n";
}

}  // namespace

std::string man_page(const Manual& manual) {
  const std::string name = roff(manual.name);
  std::string_view description = manual.description;
  if (description.ends_with('\n')) description.remove_suffix(1);

  std::string page = ".\\\" -*- coding: utf-8 -*-\n.TH " + name + " 1 \"\" \"Ladder " + version() +
                     "\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\n" + name + " \\- " +
                     roff(description.substr(0, description.find('\n'))) + "\n.SH SYNOPSIS\n";
  for (const std::string_view usage : manual.usages) {
    page += "\\fB" + name + "\\fR " + roff(usage) + "\n.br\n";
  }
  page += ".SH DESCRIPTION\n" + roff(description) + "\n.SH OPTIONS\n";
  for (const auto& group : manual.groups) page += man_options(group);
  page += ".SH EXAMPLES\n";
  for (const Example& example : manual.examples) {
    page += ".TP\n\\fB" + roff(example.command) + "\\fR\n" + roff(example.meaning) + '\n';
  }
  return page;
}

std::string bash_completion(const Manual& manual) {
  const std::string name{manual.name};
  std::vector<std::string> options;
  std::string values;
  for (const auto& group : manual.groups) {
    for (const auto& option : group.options()) {
      options.push_back(joined(spellings(*option), " "));
      if (option->semantic()->max_tokens() > 0) values += completion_of_value(*option);
    }
  }

  std::string function = '_' + name;
  std::ranges::replace(function, '-', '_');
  return "# Completion for " + name + ". Where it returns early, bash completes file names.\n" +
         function + R"sh(() {
  local word=$2 option=$3 words
  # Bash splits --option=value at the sign.
  [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
  COMPREPLY=()
  case $option in
)sh" + values +
         R"sh(    *)
      [[ $word == -* ]] || return 0
      words=')sh" +
         joined(options, " ") + R"sh('
      ;;
  esac
  compopt +o default 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F )sh" +
         function + ' ' + name + '\n';
}

}  // namespace ladder::cli
