package main

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// setStudent takes the value of --student.
func (f *checkFlags) setStudent(text string) (err error) {
	f.student, err = regexp.Compile(norm.NFC.String(text))
	if err == nil && f.student.NumSubexp() == 0 {
		return errors.New("want a pattern with a group in parentheses, for the name")
	}
	return err
}

// findClass returns what some paths hold. It refuses any that might give a student a wrong row.
func (f *checkFlags) findClass(paths []string, language *toolchain.Language) (submissions.Class, error) {
	class, err := submissions.Find(expand(paths), submissions.Options{
		Language: language,
		Student:  f.student,
		Late:     f.late,
		Private:  f.feedback != "" || f.rosterFile != "" || f.csvFile != "",
	})
	missing := slices.IndexFunc(class.Solutions, submissions.Solution.IsMissing)
	switch {
	case err != nil:
		return class, err
	case f.late && missing >= 0:
		return class, message.At(class.Solutions[missing].Name, message.NoSuchFile)
	case f.rosterFile != "" && class.Choices != nil:
		return class, withChoices(message.TwoRosters, class)
	}
	return class, nil
}

// announce says how a class has been read, unless it is a lone solution for which no roster is wanted.
func (f *checkFlags) announce(class submissions.Class) {
	students := class.Students()
	if len(students) == 0 || len(class.Solutions) == 1 && f.rosterFile == "" && !f.late {
		return
	}
	count, names := message.Students(len(students)), someNames(students)
	switch {
	case class.Choices != nil:
		f.warn(withChoices(message.TwoReadings, class))
	case f.student != nil:
		f.warn(message.StudentsByFlag(count, names))
	case class.Folders != nil:
		f.warn(message.StudentsIn(count, strings.Join(class.Folders, ", "), names))
	default:
		f.warn(message.StudentsByPaths(count, names))
	}
}

// withChoices follows a sentence with a line for each way to read a class.
func withChoices(sentence message.Text, class submissions.Class) error {
	lines := []error{sentence}
	for _, c := range class.Choices {
		lines = append(lines, message.OneReading(commandLine("--student", c.Pattern), message.Students(len(c.Students)), someNames(c.Students)))
	}
	return errors.Join(lines...)
}

func someNames(names []string) message.Text {
	const most = 5
	if len(names) > most {
		return message.AndMoreNames(strings.Join(names[:most], ", "), len(names)-most)
	}
	return message.Verbatim(strings.Join(names, ", "))
}
