package edit

import (
	"regexp"
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
)

// This file holds the edits of what the program prints, and of how it ends.

// answers returns the prints that seem to give the answer or, if none does, the last.
func (p *program) answers() statements {
	prints, answer := p.Prints(), p.Answer()
	found := prints.Where(func(s statement) bool { return answer != nil && slices.Equal(p.Printed(s), answer) })
	if final := found.Where(func(s statement) bool { return !s.InLoop() || s.Parent.Is("if|elif|else") }); len(final) > 0 {
		return final
	} else if len(found) > 0 {
		return found
	}
	return prints[max(0, len(prints)-1):]
}

// debugPrints removes all prints but the answer's. That may be misjudged, so each of the last few is also kept alone.
func debugPrints(p *program) []change {
	const lastFew = 4
	prints := p.Prints()
	var prompts change
	for _, i := range p.find("input ( STRING )") {
		prompts = append(prompts, p.replace(span{i + 2, i + 3}, ""))
	}
	keeping := func(kept ...statement) change {
		gone := prints.Where(func(s statement) bool { return !slices.Contains(kept, s) })
		for _, s := range gone {
			if next := p.next(s); next != nil && isPause(next) {
				gone = append(gone, next)
			}
		}
		return append(p.remove(p.withWhatOnlyServes(gone)), prompts...)
	}
	found := []change{keeping(p.answers()...)}
	for _, s := range slices.Concat(p.answers(), prints[max(0, len(prints)-lastFew):]) {
		found = append(found, keeping(s))
	}
	return found
}

// isPause reports whether a statement only waits, as one may after a print so that it can be read.
func isPause(s statement) bool {
	return s.Is("input|getchar ( )") || s.Is("NAME . nextLine|readLine|get ( )") || s.Is("sleep|Sleep (") || s.Is("NAME . sleep (")
}

// withWhatOnlyServes adds to some prints the loops and branches that hold nothing
// else. Of a function that does nothing else, it takes the calls and leaves the body.
func (p *program) withWhatOnlyServes(prints statements) statements {
	gone := slices.Clone(prints)
	isEmptied := func(header statement) bool {
		kept := p.children(header).Where(func(s statement) bool { return !slices.Contains(gone, s) })
		isBare := func(s statement) bool {
			return header.Defines() != "" && (s.Is("global") || s.Is("return") && s.End == s.First+1)
		}
		return len(kept) < len(p.children(header)) && len(kept) == len(kept.Where(isBare))
	}
	takeBlocks := func() {
		for _, s := range slices.Backward(p.live) {
			hasElse := slices.ContainsFunc(p.All, func(other statement) bool {
				return other.Is("else|elif") && (other.If == s || other == p.next(s) && !s.Is("else")) && !slices.Contains(gone, other)
			})
			if s.Is("for|if|elif|else") && !slices.Contains(gone, s) && isEmptied(s) && !hasElse {
				gone = append(gone, s)
			}
		}
	}
	takeBlocks()
	for _, helper := range p.live.Where(func(s statement) bool { return s.Defines() != "" && s.Defines() != "main" && isEmptied(s) }) {
		gone = gone.Where(func(s statement) bool { return !s.IsWithin(helper) })
		gone = append(gone, p.live.Where(func(s statement) bool { return s.Is(helper.Defines()+" (") && s != helper })...)
	}
	takeBlocks()
	return gone
}

var lastField = regexp.MustCompile(`\$?\{([^{}]+)\}[^{}]*$`) // of a formatted string

// answerAlone makes a print of the answer among other things print only the last value.
func answerAlone(p *program) []change {
	var c change
	for _, s := range p.answers().Where(func(s statement) bool { return s.Has("STRING") && p.Printed(s) == nil }) {
		word, value := s.Find(roles.PrintingWords)[0], p.lastValue(s)
		switch arguments := (span{word + 2, p.At(word + 1).Partner}); {
		case value == "":
		case p.Match(word, "cout"):
			c = append(c, p.replace(span{word + 3, s.End}, value+` << "\n"`))
		case p.Match(word, "printf ("):
			c = append(c, p.replace(arguments, `"%d\n", `+value))
		case p.Match(word, "print|println|log ("):
			c = append(c, p.replace(arguments, value))
		}
	}
	return []change{c}
}

// lastValue returns the last name or call that a print shows, or nothing.
func (p *program) lastValue(s statement) string {
	for i := s.End - 1; i > s.First && !p.Match(i, roles.PrintingWords); i-- {
		switch open := p.At(i).Partner; {
		case p.Match(i, ")") && p.Match(open-1, "NAME") && !p.Match(open-1, roles.PrintingWords+"|format"):
			return p.text(span{open - 1, i + 1})
		case p.Match(i, "NAME") && !p.Match(i, "endl|std|end|sep"):
			return p.word(i)
		case p.Match(i, "STRING") && lastField.MatchString(p.word(i)):
			return lastField.FindStringSubmatch(p.word(i))[1]
		}
	}
	return ""
}

// exitStatus ends with 0 where the program gives another number.
func exitStatus(p *program) []change {
	var c change
	for _, s := range p.live {
		status := span{s.First + 1, s.End}
		if calls := s.Find("exit|quit ("); calls != nil {
			status = span{calls[0] + 2, p.At(calls[0] + 1).Partner}
		} else if !s.Is("return") || s.Function() != "main" || !p.Declares {
			continue
		}
		if status.end > status.first && slices.Contains([]string{"1", "-1"}, p.terse(status)) {
			c = append(c, p.replace(status, "0"))
		}
	}
	return []change{c}
}
