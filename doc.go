// Package cleanroom checks solutions to the robot vacuum problem (Baekjoon
// 14503) against a literal reading of its rules.
//
// [ForAll] tries a property on thousands of rooms and, if it is false, gives the
// smallest room that shows it. Package property has some ready to use. [Check]
// does the same for a solver's count, and names the bug. [FuzzAll] and [Fuzz] are
// the same two as whole fuzz targets. [Summarize] says what a pass was worth.
//
// [Compare] tries a solver on one room, and [Corpus] is the built-in regression corpus.
package cleanroom
