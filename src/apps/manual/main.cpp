// Writes the man page and the shells' completions from the table of commands. Run by the build.
// Usage: write_manual FOLDER
#include "apps/cli/program.hpp"
#include "base/platform/output_file.hpp"
#include "base/text/strings.hpp"

#include <fmt/core.h>

namespace {

using whowins::cli::Command;
using whowins::input::Option;

std::string escaped(std::string_view text) {
  std::string out;
  for (const char c : text)
    out += c == '-' ? "\\-" : c == '\'' ? "\\(aq" : c == '\\' ? "\\e" : std::string(1, c);
  return out;
}

std::string section(const std::string& path, const Command& command) {
  std::string text = fmt::format(".SS \"{}\"\n{}.\n", path, escaped(command.summary));
  for (const Option& option : command.options)
    text += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", escaped(option.flag()),
                        whowins::text::replaced(escaped(option.value), "|", "|\\:"),
                        escaped(option.full_help()));
  text += fmt::format(".PP\n.nf\nExample:\n  {}\n.fi\n", escaped(command.example));
  for (const Command& inner : command.commands)
    text += section(path + ' ' + inner.name, inner);
  return text;
}

std::string man_page(const Command& program) {
  std::string text = fmt::format(R"(.TH WHOWINS 1
.nh
.ad l
.SH NAME
whowins \- an exact game solver
.SH SYNOPSIS
\fBwhowins\fR \fICOMMAND\fR [\fIFILE\fR] [\fIOPTION\fR]...
.SH DESCRIPTION
{}
.PP
\fBdancebattle\fR and \fBzcut\fR are \fBwhowins dance\fR and \fBwhowins zcut\fR.
\fBwhowins\-mpi\fR, under \fBmpirun\fR(1), solves one position across ranks.
.SH COMMANDS
)",
                                 escaped(program.summary));
  for (const Command& command : program.commands)
    text += section("whowins " + command.name, command);
  return text + R"(.SH "EXIT STATUS"
0 answered, Win and Lose alike; 1 a proof or a submission was rejected; 2 bad input or usage;
3 something asked is undecided; 4 the program or the system failed.
.SH "SEE ALSO"
The manual and the examples, in \fIshare/doc/whowins\fR.
)";
}

/// An arm of a shell's `case` on the words so far for each command, the longest first.
template <class Body>
std::string arms(const std::string& path, const Command& command, Body body) {
  std::string text;
  for (const Command& inner : command.commands)
    text += arms(path + ' ' + inner.name, inner, body);
  return text + fmt::format("  '{} '*)\n{}    ;;\n", path, body(command));
}

std::string choices(const Option& option) {
  std::string words;
  for (const std::string_view choice : option.choices())
    words.append(choice) += ' ';
  return words;
}

bool takes_path(const Option& option) {
  return option.value == "FILE" || option.value == "DIR";
}

/// Its inner commands, or the games that it takes by position.
std::string words_after(const Command& command) {
  std::string words;
  for (const Command& inner : command.commands)
    words += inner.name + ' ';
  for (const Option& option : command.options)
    if (option.is_positional())
      words += choices(option);
  return words;
}

/// Sets the command's `flags`, and what may follow the `previous` word: `offers`, or `files`. Both
/// shells read it.
std::string facts(const Command& command) {
  std::string options = "--help ";
  std::string values;
  for (const Option& option : command.options) {
    if (option.is_positional())
      continue;
    options += option.flag() + ' ';
    if (!option.value.empty())
      values += fmt::format("    {}) offers='{}' files={} ;;\n", option.flag(), choices(option),
                            takes_path(option) ? 1 : 0);
  }
  const std::string words = words_after(command);
  return fmt::format(
      "    flags='{}'\n    case $previous in\n    {}) offers='{}' files={} ;;\n{}    esac\n",
      options, command.name, words, words.empty() ? 1 : 0, values);
}

std::string bash_completion(const Command& program) {
  return fmt::format(R"(_whowins() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]##*/}}
  local flags offers files=1
  case "whowins ${{COMP_WORDS[*]:1:COMP_CWORD - 1}} " in
{}  esac
  [[ $current == -* ]] && offers=$flags files=0
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$current")
  ((files == 0)) || compopt -o default 2>/dev/null
}}
complete -F _whowins whowins
)",
                     arms("whowins", program, facts));
}

std::string zsh_completion(const Command& program) {
  return fmt::format(R"(#compdef whowins
_whowins() {{
  local previous=${{words[CURRENT - 1]:t}} flags offers files=1
  case "whowins ${{words[2,CURRENT - 1]}} " in
{}  esac
  [[ $words[CURRENT] == -* ]] && offers=$flags files=0
  if ((files)); then _files; else compadd -- ${{=offers}}; fi
}}
_whowins "$@"
)",
                     arms("whowins", program, facts));
}

} // namespace

int main(int argc, char** argv) {
  using namespace whowins;
  if (argc != 2)
    return 2;
  return static_cast<int>(cli::guarded([folder = std::string(argv[1])] {
    const auto write = [&](const char* name, const std::string& text) {
      platform::write_file(folder + '/' + name, {},
                           [&](const platform::Sink& sink) { sink(text); });
    };
    const cli::Command& usage = cli::program();
    write("whowins.1", man_page(usage));
    write("whowins", bash_completion(usage));
    write("_whowins", zsh_completion(usage));
    return cli::Exit::Answered;
  }));
}
