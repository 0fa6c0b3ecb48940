import unittest

from command import CommandTest


class Usage(CommandTest):
    def test_help_and_version_go_to_standard_output(self):
        self.assertRegex(self.gesso("--version").stdout, rb"^gesso \d+\.\d+\.\d+\n$")
        self.assertIn(b"inspect", self.gesso("--help").stdout)
        self.assertIn(b"--background", self.gesso("render", "--help").stdout)
        self.assertNotIn(b"--background", self.gesso("help", "inspect").stdout)

    def test_a_file_may_start_with_a_dash(self):
        self.write("-a b.yaml", "root: {name: A}")
        self.assertEqual(self.inspect("--", "-a b.yaml")["nodes"][0]["path"], "A")

    def test_bad_usage_and_input_exit_2_with_the_cause(self):
        self.write("a.yaml", "root: {name: A}")
        self.write("typo.yaml", "root:\n  pivt: [0, 0]\n")
        for line, message in [
            ("", "usage:"),
            ("rendr", "no command 'rendr'"),
            ("inspect", "needs a file"),
            ("inspect a.yaml b.yaml", "'b.yaml' is one argument too many"),
            ("render a.yaml", "needs -o"),
            ("render a.yaml -o a.png --json", "no option '--json'"),
            ("render a.yaml -o a.png --renderer vulkan", "takes soft or gl"),
            ("render a.yaml -o a.png --background 12345", "--background takes"),
            ("inspect a.yaml --json=no", "takes no value"),
            ("inspect a.yaml --size", "needs a value"),
            ("inspect a.yaml --size 0x10", "from 1 to 16384"),
            ("inspect a.yaml --size 10x4294967306", "from 1 to 16384"),
            ("inspect a.yaml --size 10x10x10", "from 1 to 16384"),
            ("inspect a.yaml --dpi nan", "--dpi takes"),
            ("inspect a.yaml --project nowhere", "a folder that exists"),
            ("inspect a.yaml --set z=1", "PATH:key=VALUE"),
            ("inspect a.yaml --set B:z=1", "--set B:z: "),
            ("inspect a.yaml --set A:pivt=1", "pivot"),
            ("inspect a.yaml --set A:z=inf", "a finite number"),
            ("inspect gone.yaml", "gone.yaml: there is no such file"),
            ("inspect .", "a folder"),
            ("inspect typo.yaml", "typo.yaml:2:3: unknown key 'pivt' in a node; did you mean 'pivot'?"),
        ]:
            with self.subTest(line):
                self.assert_refused(line.split(), message)


if __name__ == "__main__":
    unittest.main()
