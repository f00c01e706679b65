package edit

import (
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file writes changes in the program's own style. A line that is added ends in a
// bare line feed, which package patch turns into the file's own line end.

func insert(at int, text string) source.Edit { return source.Edit{Start: at, End: at, Text: text} }

// set changes the text of a token. A string keeps its quotes.
func (p *program) set(i int, text string) source.Edit {
	return source.Edit{Start: p.At(i).Start, End: p.At(i).End, Text: text}
}

func (p *program) setAll(tokens []int, text string) change {
	return mapped(tokens, func(i int) source.Edit { return p.set(i, text) })
}

func (p *program) replace(s span, text string) source.Edit {
	start, end := p.bytes(s)
	return source.Edit{Start: start, End: end, Text: text}
}

// swap exchanges two names throughout some statements.
func (p *program) swap(in statements, a, b string) (c change) {
	for _, s := range in {
		c = slices.Concat(c, p.setAll(s.Find(a), b), p.setAll(s.Find(b), a))
	}
	return c
}

// whole returns a statement with its semicolon or, of a header, with its block.
func (p *program) whole(s statement) span {
	switch inner := p.children(s); {
	case !p.Indented && p.Match(s.End, "{") && p.At(s.End).Partner > 0:
		return span{s.First, p.At(s.End).Partner + 1}
	case len(inner) > 0:
		return span{s.First, p.whole(inner[len(inner)-1]).end}
	case p.Match(s.End, ";"):
		return span{s.First, s.End + 1}
	}
	return span{s.First, s.End}
}

// ended adds a semicolon to a new statement if the language needs one, or most of the program's have one.
func (p *program) ended(text string) string {
	simple := p.All.Where(func(s statement) bool { return len(p.children(s)) == 0 })
	if with := simple.Where(func(s statement) bool { return p.Match(s.End, ";") }); !p.Indented && (p.Declares || 2*len(with) > len(simple)) {
		return text + ";"
	}
	return text
}

func (p *program) lineStart(offset int) int { return strings.LastIndexByte(p.Text[:offset], '\n') + 1 }

// indent returns the white space that starts the line of a token.
func (p *program) indent(i int) string {
	line := p.Text[p.lineStart(p.At(i).Start):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (p *program) startsLine(i int) bool { return p.At(i-1).Line < p.At(i).Line }

func (p *program) endsLine(i int) bool { return p.At(i+1).Line != p.At(i).Line }

// isLoneBody reports whether a statement is the body of a header, with no braces around it.
func (p *program) isLoneBody(s statement) bool {
	return !p.Indented && s.Parent != nil && s.Parent.End == s.First
}

// before adds a statement in front of another.
func (p *program) before(s statement, text string) change {
	start, end := p.bytes(p.whole(s))
	switch {
	case p.isLoneBody(s):
		return change{insert(start, "{ "+p.ended(text)+" "), insert(end, " }")}
	case p.startsLine(s.First):
		return change{insert(p.lineStart(start), p.indent(s.First)+p.ended(text)+"\n")}
	}
	return change{insert(start, text+"; ")}
}

// after adds a statement behind another, and behind any else that belongs to it.
func (p *program) after(s statement, text string) change {
	all := p.whole(s)
	for next := p.next(s); next != nil && next.Is("else|elif") && len(p.children(s)) > 0; next = p.next(next) {
		all.end = p.whole(next).end
	}
	head := s
	for head.If != nil && !p.startsLine(head.First) { // "} else {" is indented as its if is
		head = head.If
	}
	start, end := p.bytes(all)
	switch rest := strings.IndexByte(p.Text[end:], '\n'); {
	case p.isLoneBody(s):
		return change{insert(start, "{ "), insert(end, " "+p.ended(text)+" }")}
	case !p.endsLine(all.end-1) || !p.startsLine(head.First) && p.Indented:
		if !p.Match(all.end-1, ";|}") {
			return change{insert(end, "; "+text)}
		}
		return change{insert(end, " "+p.ended(text))}
	case rest < 0:
		return change{insert(len(p.Text), "\n"+p.indent(head.First)+p.ended(text))}
	default:
		return change{insert(end+rest+1, p.indent(head.First)+p.ended(text)+"\n")}
	}
}

func isJump(s statement) bool {
	return s.Is("break|continue|return") || s.Is("exit|quit (") || s.Is("NAME . exit (")
}

// last returns the last statement of a block.
func (p *program) last(header statement) statement {
	inner := p.children(header)
	return inner[len(inner)-1]
}

// atEnd adds a statement to a block, as the last that it does before any jump or recursive call.
func (p *program) atEnd(header statement, text string) change {
	for _, s := range p.children(header) {
		if isJump(s) || p.Recurses(s) && len(p.children(s)) == 0 {
			return p.before(s, text)
		}
	}
	return p.after(p.last(header), text)
}

// remove takes out some statements with their blocks, and leaves no block that the language would refuse.
func (p *program) remove(gone statements) (c change) {
	for _, s := range gone.Where(func(s statement) bool { return !slices.ContainsFunc(gone, s.IsWithin) }) {
		all, block := p.whole(s), p.children(s.Parent)
		start, end := p.bytes(all)
		isEmptied := s.Parent != nil && s == block[0] && !slices.ContainsFunc(block, func(other statement) bool { return !slices.Contains(gone, other) })
		switch rest := strings.IndexByte(p.Text[end:], '\n'); {
		case isEmptied && p.Indented:
			c = append(c, p.replace(span{s.First, max(s.End, all.end)}, "pass"))
		case p.isLoneBody(s):
			c = append(c, p.replace(all, "{}"))
		case p.startsLine(all.first) && p.endsLine(all.end-1) && rest < 0:
			c = append(c, source.Edit{Start: p.lineStart(start), End: len(p.Text)})
		case p.startsLine(all.first) && p.endsLine(all.end-1):
			c = append(c, source.Edit{Start: p.lineStart(start), End: end + rest + 1})
		case p.startsLine(all.first):
			c = append(c, source.Edit{Start: start, End: p.At(all.end).Start})
		default:
			c = append(c, source.Edit{Start: len(strings.TrimRight(p.Text[:start], " \t")), End: end})
		}
	}
	return c
}
