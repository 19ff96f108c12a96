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

/// The arms of a shell `case` that matches the words typed so far, one for each command. A
/// subcommand comes before its parent, whose pattern would match too.
template <class Body>
std::string case_arms(const std::string& path, const Command& command, Body body) {
  std::string text;
  for (const Command& inner : command.commands)
    text += case_arms(path + ' ' + inner.name, inner, body);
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

/// The words that may follow the command's name: its subcommands, or the choices of its positional
/// arguments.
std::string words_after(const Command& command) {
  std::string words;
  for (const Command& inner : command.commands)
    words += inner.name + ' ';
  for (const Option& option : command.options)
    if (option.is_positional())
      words += choices(option);
  return words;
}

/// Shell code, valid in both bash and zsh, that sets `flags` to the command's options, `offers` to
/// the words that may follow `$previous`, and `files` to 1 if a path may follow it.
std::string completion_rules(const Command& command) {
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
                     case_arms("whowins", program, completion_rules));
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
                     case_arms("whowins", program, completion_rules));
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
