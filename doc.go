// Package cleanroom checks solutions to the robot vacuum problem (Baekjoon
// 14503) against a literal reading of its rules.
//
// [Check] tries a Go function on a few hundred rooms and, if it is wrong,
// gives the smallest room that shows it and the name of the bug. [Compare]
// tries one room, for a fuzz target or a property of your own. [Corpus] is the
// built-in regression corpus.
package cleanroom
