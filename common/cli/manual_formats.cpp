// A program's manual as a man page and as bash completion.

#include <algorithm>

#include <ladder/version.hpp>

#include "common/cli/command_line.hpp"
#include "common/words/strings.hpp"

namespace ladder::cli {
namespace {

// As in "-i, --index".
std::string spellings(const Flag& flag, const std::string& separator) {
  return (flag.letter != 0 ? std::string{'-', flag.letter} + separator : "") + "--" +
         std::string{flag.name};
}

// Escapes text for roff.
std::string roff(std::string_view text) {
  std::string out;
  for (const char c : text) {
    if (c == '.' && (out.empty() || out.back() == '\n')) out += "\\&";
    out += c == '\\' ? "\\e" : c == '-' ? "\\-" : c == '\'' ? "\\(aq" : std::string{c};
  }
  return out;
}

std::string man_entry(const Flag& flag) {
  const std::string value = flag.value.empty() ? "" : " \\fI" + roff(flag.value) + "\\fR";
  return ".TP\n\\fB" + roff(spellings(flag, ", ")) + "\\fR" + value + '\n' + roff(flag.help) + '\n';
}

// The branch of a `case` that completes the flag's value: a file, or the lower-case words in a name
// such as "N|NAME|all".
std::string completion_of_value(const Flag& flag) {
  std::vector<std::string_view> choices = split_at(flag.value, '|');
  std::erase_if(choices, [](std::string_view word) { return word[0] < 'a' || word[0] > 'z'; });
  const bool is_file = flag.value == "FILE" || flag.value == "LIST" || flag.value == "INDEX";
  const std::string action = is_file ? "return 0" : "words='" + joined(choices, " ") + "'";
  return "    " + spellings(flag, "|") + ") " + action + " ;;\n";
}

}  // namespace

std::string man_page(const Manual& manual) {
  const std::string name = roff(manual.name);
  const std::string_view description = manual.description;
  std::string page = ".\\\" -*- coding: utf-8 -*-\n.TH " + name + " 1 \"\" \"Ladder " + version() +
                     "\" \"User Commands\"\n.nh\n.ad l\n.SH NAME\n" + name + " \\- " +
                     roff(description.substr(0, description.find('\n'))) + "\n.SH SYNOPSIS\n";
  for (const std::string_view usage : manual.usages) {
    page += "\\fB" + name + "\\fR " + roff(usage) + "\n.br\n";
  }
  page += ".SH DESCRIPTION\n" + roff(description) + "\n.SH OPTIONS\n";
  for (const std::string_view group : manual.groups()) {
    page += ".SS " + roff(group) + '\n';
    for (const Flag& flag : manual.flags) page += flag.group == group ? man_entry(flag) : "";
  }
  page += ".SH EXAMPLES\n";
  for (const Example& example : manual.examples) {
    page += ".TP\n\\fB" + roff(example.command) + "\\fR\n" + roff(example.meaning) + '\n';
  }
  return page + ".SH SEE ALSO\nThe manual, in share/doc/ladder under the installation prefix.\n";
}

std::string bash_completion(const Manual& manual) {
  const std::string name{manual.name};
  std::vector<std::string> options;
  std::string values;
  for (const Flag& flag : manual.flags) {
    options.push_back(spellings(flag, " "));
    if (!flag.value.empty()) values += completion_of_value(flag);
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
