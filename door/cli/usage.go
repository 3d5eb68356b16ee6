package cli

import (
	"fmt"
	"slices"

	"github.com/agnivade/levenshtein"
	"github.com/spf13/cobra"
)

// takes checks the number of arguments, and answers a wrong one with the usage.
func takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) > most {
			return fmt.Errorf("%q is one argument too many: the usage is %q", args[most], cmd.UseLine())
		}
		if len(args) < least {
			return fmt.Errorf("an argument is missing: the usage is %q", cmd.UseLine())
		}
		return nil
	}
}

// argument returns an optional argument.
func argument(args []string, i int, otherwise string) string {
	if i < len(args) {
		return args[i]
	}
	return otherwise
}

// onlySubcommands refuses any argument, which can only be a mistyped command.
func onlySubcommands(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	path := cmd.CommandPath()
	cmd.SuggestionsMinimumDistance = 2
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		nearest := slices.MinFunc(near, func(a, b string) int {
			return levenshtein.ComputeDistance(args[0], a) - levenshtein.ComputeDistance(args[0], b)
		})
		return fmt.Errorf("there is no command %q: did you mean %q?", path+" "+args[0], path+" "+nearest)
	}
	return fmt.Errorf("there is no command %q: see %q", path+" "+args[0], path+" --help")
}

// explainFlagError blames a mistyped command before the flags that follow it.
func explainFlagError(cmd *cobra.Command, err error) error {
	if args := cmd.Flags().Args(); cmd.HasSubCommands() && len(args) > 0 {
		return onlySubcommands(cmd, args)
	}
	return fmt.Errorf("%w: see %q", err, cmd.CommandPath()+" --help")
}

// newHelpCommand replaces cobra's, which takes an unknown topic for a success.
func newHelpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "help [COMMAND]",
		Short: "Explain a command",
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, rest, err := cmd.Root().Find(args)
			if err == nil {
				err = onlySubcommands(topic, rest)
			}
			if err != nil {
				return err
			}
			topic.InitDefaultHelpFlag()
			return topic.Help()
		},
	}
}

func showHelp(cmd *cobra.Command, _ []string) error { return cmd.Help() }
