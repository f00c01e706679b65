// Package cleanroom checks solutions to the robot vacuum problem (Baekjoon
// 14503) against a literal reading of its rules.
//
// [Check] tries a Go function on thousands of rooms and, if it is wrong, gives
// the smallest room that shows it and the name of the bug. [Fuzz] is a whole fuzz
// target. [Compare] tries one room, for a property of your own. [Corpus] is the
// built-in regression corpus.
package cleanroom
