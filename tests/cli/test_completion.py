import re
import shlex
import subprocess
import unittest

from command import CommandTest

# zsh completes only at a terminal. Its own stand-in for one is typed to, and each match that is added is printed.
ZSH_DRIVER = r'''
zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath=(./zsh $fpath); autoload compinit; compinit -u -D; bindkey "^I" complete-word'
zpty -w shell 'compadd() { local -a m; [[ $* == *-[ODA]\ * ]] || builtin compadd -O m "$@"
               print -rl -- "" "<"${^m}">"; builtin compadd "$@" }'
zpty -w shell 'finish() { print "<END"">" }; comppostfuncs=(finish)'
zpty -w -n shell "$1"$'\t'
zpty -r shell output '*<END>*'
print -r -- $output
'''


class Completion(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("my menu.prefab", "")
        self.write("my folder/a", "")
        for shell, name in (("bash", "gesso.bash"), ("zsh", "zsh/_gesso"), ("fish", "gesso.fish")):
            self.write(name, self.gesso("completion", shell).stdout)

    def shell(self, *words):
        return subprocess.run(words, cwd=self.folder, capture_output=True, text=True, check=True, timeout=60,
                              env={"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": str(self.folder / ".home")}).stdout

    def in_bash(self, line):
        words = line.split(" ")
        return self.shell("bash", "-c", f"source gesso.bash; COMP_WORDS=({shlex.join(words)}); "
                          f"COMP_CWORD={len(words) - 1}; _gesso gesso {shlex.join(words[:-3:-1])}; "
                          'printf "%s\\n" "${COMPREPLY[@]}"').splitlines()

    def in_fish(self, line):
        printed = self.shell("fish", "--no-config", "-c", f"source gesso.fish; complete -C '{line}'")
        return [each.split("\t")[0] for each in printed.splitlines()]

    def in_zsh(self, line):
        printed = self.shell("zsh", "-f", "-c", ZSH_DRIVER, "zsh", line)
        return [each.replace("\\", "") for each in re.findall(r"^<(.+)>\s*$", printed, re.M) if each != "END"]

    def test_each_shell_offers_commands_options_choices_and_files(self):
        for complete in (self.in_bash, self.in_zsh, self.in_fish):
            for line, wanted in [
                ("gesso rend", {"render"}),
                ("gesso lint --write", {"--write-baseline"}),
                ("gesso render --renderer ", {"soft", "gl"}),
                ("gesso lint --format ", {"text", "json", "sarif"}),
                ("gesso completion z", {"zsh"}),
                ("gesso render my", {"my menu.prefab", "my folder"}),
                ("gesso render --project my", {"my folder"}),
            ]:
                with self.subTest(f"{complete.__name__}: {line}"):
                    self.assertEqual({each.rstrip("/") for each in complete(line) if each}, wanted)

    def test_an_unknown_shell_is_refused(self):
        self.assert_refused(["completion", "csh"], "bash, zsh or fish")

    def test_the_man_page_has_all_that_the_help_has(self):
        self.write("gesso.1", self.gesso("manual").stdout)
        page = " ".join(re.sub(".\b", "", self.shell("mandoc", "-Werror", "-Tascii", "-Owidth=500", "gesso.1")).split())
        names = re.findall(r"^  ([a-z]+) ", self.gesso("--help").stdout.decode(), re.M)
        self.assertIn("render", names)
        for name in names:
            for line in self.gesso(name, "--help").stdout.decode().splitlines():
                if line.startswith("  "):
                    self.assertIn(" ".join(line.split()), page)


if __name__ == "__main__":
    unittest.main()
