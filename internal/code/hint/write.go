package hint

import (
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file writes changes in the program's own style. A line that is added ends in a
// bare line feed, which package patch turns into the file's own line end.

func insert(at int, text string) source.Edit { return source.Edit{Start: at, End: at, Text: text} }

func prepend(s source.Span, text string) source.Edit {
	start, _ := s.Bytes()
	return insert(start, text)
}

func appendTo(s source.Span, text string) source.Edit {
	_, end := s.Bytes()
	return insert(end, text)
}

func replace(s source.Span, text string) source.Edit {
	start, end := s.Bytes()
	return source.Edit{Start: start, End: end, Text: text}
}

// set changes the text of a token. A string keeps its quotes.
func (p *program) set(i int, text string) source.Edit {
	return source.Edit{Start: p.At(i).Start, End: p.At(i).End, Text: text}
}

func (p *program) setAll(tokens []int, text string) (c change) {
	for _, i := range tokens {
		c = append(c, p.set(i, text))
	}
	return c
}

// swap exchanges two names throughout some statements.
func (p *program) swap(in statements, a, b string) (c change) {
	for _, s := range in {
		c = slices.Concat(c, p.setAll(s.Each(a), b), p.setAll(s.Each(b), a))
	}
	return c
}

// whole returns a statement with its semicolon or, of a header, with its block.
func (p *program) whole(s statement) source.Span {
	switch inner := p.children(s); {
	case !p.IsIndented() && p.Is(s.End, "{") && p.At(s.End).Partner > 0:
		return p.Span(s.First, p.At(s.End).Partner+1)
	case len(inner) > 0:
		return p.Span(s.First, p.whole(p.last(s)).End)
	case p.Is(s.End, ";"):
		return p.Span(s.First, s.End+1)
	}
	return s.Span
}

// ended adds a semicolon to a new statement if the language needs one, or most of the program's have one.
func (p *program) ended(text string) string {
	simple := p.All.Where(func(s statement) bool { return len(p.children(s)) == 0 })
	with := simple.Where(func(s statement) bool { return p.Is(s.End, ";") })
	if !p.IsIndented() && (p.DeclaresLikeC() || 2*len(with) > len(simple)) {
		return text + ";"
	}
	return text
}

func (p *program) lineStart(offset int) int { return strings.LastIndexByte(p.Text[:offset], '\n') + 1 }

func (p *program) startsLine(i int) bool { return p.At(i-1).Line < p.At(i).Line }

func (p *program) endsLine(i int) bool { return p.At(i+1).Line != p.At(i).Line }

// isLoneBody reports whether a statement is the body of a header, with no braces around it.
func (p *program) isLoneBody(s statement) bool {
	return !p.IsIndented() && s.Parent != nil && s.Parent.End == s.First
}

// before adds a statement in front of another.
func (p *program) before(s statement, text string) change {
	start, end := p.whole(s).Bytes()
	switch {
	case p.isLoneBody(s):
		return change{insert(start, "{ "+p.ended(text)+" "), insert(end, " }")}
	case p.startsLine(s.First):
		return change{insert(p.lineStart(start), p.Indent(s.First)+p.ended(text)+"\n")}
	}
	return change{insert(start, text+"; ")}
}

// withElses returns a whole statement, and any else that belongs to it.
func (p *program) withElses(s statement) source.Span {
	all := p.whole(s)
	for next := p.next(s); next != nil && next.Is("else", "elif") && len(p.children(s)) > 0; next = p.next(next) {
		all.End = p.whole(next).End
	}
	return all
}

// after adds a statement behind another, and behind any else that belongs to it.
func (p *program) after(s statement, text string) change {
	all, head := p.withElses(s), s
	for head.If != nil && !p.startsLine(head.First) { // "} else {" is indented as its if is
		head = head.If
	}
	start, end := all.Bytes()
	sharesLine := !p.endsLine(all.End-1) || !p.startsLine(head.First) && p.IsIndented()
	switch rest := strings.IndexByte(p.Text[end:], '\n'); {
	case p.isLoneBody(s):
		return change{insert(start, "{ "), insert(end, " "+p.ended(text)+" }")}
	case sharesLine && p.Is(all.End-1, ";", "}"):
		return change{insert(end, " "+text+";")}
	case sharesLine:
		return change{insert(end, "; "+text)}
	case rest < 0:
		return change{insert(len(p.Text), "\n"+p.Indent(head.First)+p.ended(text))}
	default:
		return change{insert(end+rest+1, p.Indent(head.First)+p.ended(text)+"\n")}
	}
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

// intoBlockBefore moves a simple statement to the end of the block that comes just before it.
func (p *program) intoBlockBefore(s statement) change {
	last := p.last(p.previous(s))
	if p.IsIndented() && p.startsLine(s.First) && p.startsLine(last.First) {
		start, _ := s.Bytes()
		return change{{Start: p.lineStart(start), End: start, Text: p.Indent(last.First)}}
	}
	return slices.Concat(p.after(last, s.Text()), p.remove(s))
}

// assigning returns what gives values to a row and a column.
func (p *program) assigning(row, col, newRow, newCol string) string {
	if p.Syntax == source.Python || p.Syntax == source.Go {
		return row + ", " + col + " = " + newRow + ", " + newCol
	}
	return row + " = " + newRow + "; " + col + " = " + newCol
}

// logical returns "and" or "or" as the language writes it, with a space on each side.
func (p *program) logical(word string) string {
	if p.Syntax != source.Python {
		word = map[string]string{"and": "&&", "or": "||"}[word]
	}
	return " " + word + " "
}

// remove takes out some statements with their blocks, and leaves no block that the language would refuse.
func (p *program) remove(gone ...statement) (c change) {
	stays := func(s statement) bool { return !slices.Contains(gone, s) }
	for _, s := range gone {
		if slices.ContainsFunc(gone, s.IsWithin) {
			continue
		}
		block := p.children(s.Parent)
		emptiesBlock := s.Parent != nil && s == block[0] && !block.Any(stays)
		switch {
		case emptiesBlock && p.Syntax == source.Python:
			c = append(c, replace(p.whole(s), "pass"))
		case p.isLoneBody(s):
			c = append(c, replace(p.whole(s), "{}"))
		default:
			c = append(c, p.cut(p.whole(s)))
		}
	}
	return c
}

// cut takes out some tokens, with their lines if nothing else is on those.
func (p *program) cut(s source.Span) source.Edit {
	start, end := s.Bytes()
	isAlone := p.startsLine(s.First) && p.endsLine(s.End-1)
	switch rest := strings.IndexByte(p.Text[end:], '\n'); {
	case isAlone && rest < 0:
		return source.Edit{Start: p.lineStart(start), End: len(p.Text)}
	case isAlone:
		return source.Edit{Start: p.lineStart(start), End: end + rest + 1}
	case p.startsLine(s.First):
		return source.Edit{Start: start, End: p.At(s.End).Start}
	}
	return source.Edit{Start: len(strings.TrimRight(p.Text[:start], " \t")), End: end}
}
