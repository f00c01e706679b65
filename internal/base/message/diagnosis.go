package message

// Findings that are not a wrong robot with a name.
var (
	Flaky = plain("Your program is flaky: the same room gave different results. "+
		"Common causes are uninitialised memory, an index out of bounds, the order of a set, randomness and a race.",
		"같은 입력에서 실행할 때마다 결과가 다릅니다. 흔한 원인은 초기화하지 않은 메모리, 범위를 벗어난 인덱스, set의 순서, 난수, 경쟁 상태입니다.")
	AbsolutePath = two[string, int]("Your program opens %s, which the judge did not have. On line %d, read standard input in its place.",
		"프로그램이 채점 서버에 없는 파일을 엽니다: %s. %d번 줄에서 파일 대신 표준 입력을 읽으세요.")
	SeveralFit = one[[]Text]("These known faults fit every room that was tried, and yours may be another. %s",
		"시도한 입력으로는 다음 버그들을 구별할 수 없고, 다른 버그일 수도 있습니다. %s")
	OneThat = one[Text]("A robot that %s.", "%s 로봇.")
	StepCap = two[int, Text]("Your program behaves like a robot that gives up after about %d %s.",
		"%[2]s 횟수가 약 %[1]d번을 넘으면 그만두는 로봇처럼 동작합니다.")
	SizeCap = one[int]("Your program crashed in just those rooms that have more than %d rows or columns. A room can have 50 of each.",
		"행이나 열이 %d개를 넘는 방에서만 런타임 에러가 났습니다. 방의 크기는 최대 50×50입니다.")
	RecursionDepth = one[int]("Your program recurses too deeply: its stack overflows in this room, where the rules take %d moves.",
		"재귀가 너무 깊습니다. 규칙대로면 %d번 이동하는 이 방에서 스택이 넘칩니다.")
	RecursionDepthElsewhere = one[int]("Your program also recurses too deeply: its stack overflows in another room, where the rules take %d moves.",
		"재귀도 너무 깊습니다. 규칙대로면 %d번 이동하는 다른 방에서 스택이 넘칩니다.")
	TooSlow = two[Text, Text]("Your program is right in every room that it finishes, but slow: it takes %s, and %s.",
		"끝까지 실행된 입력에서는 모두 맞지만 느립니다. 걸린 시간은 %s, %s입니다.")
	Takes         = two[Text, int]("%s for a walk of %d moves", "%[2]d번 이동하는 방에서 %[1]s")
	DiesReading   = plain("Your program dies while reading the input.", "입력을 읽다가 비정상 종료합니다.")
	WaitsForInput = one[int]("Line %d waits for more input after the room has been read, and there is none.",
		"%d번 줄에서 입력을 더 기다리지만, 방을 모두 읽은 뒤에는 남은 입력이 없습니다.")
	FirstLine  = one[string]("The first line is %q: N and M, with no count of tests before them.", "첫째 줄은 N과 M이고(%q), 그 앞에 테스트 케이스의 개수는 없습니다.")
	SecondLine = one[string]("The second line is %q: r, c and d.", "둘째 줄은 r, c, d입니다(%q).")
	Rows       = three[int, int, string]("After two lines come %d rows of %d numbers with spaces between, such as %.21q, and nothing more.",
		"셋째 줄부터 %d개의 줄에 수가 %d개씩 공백으로 구분되어 있고(예: %.21q), 그 뒤에는 아무것도 없습니다.")
	PrintsElsewhere = plain("In some other rooms your program prints more than a single number.",
		"다른 입력에서는 정수 하나 외에 다른 것도 출력합니다.")
	AnswerAmongPrints = plain("The answer is in there, but your program prints more than the answer, and the judge takes nothing else.",
		"정답은 들어 있지만 그 밖의 것도 출력합니다. 채점 서버는 정답만 받습니다.")
	ExtraOutput = plain("Your program prints something other than a single number, and the judge takes nothing else.",
		"정수 하나 외에 다른 것도 출력합니다. 채점 서버는 정답만 받습니다.")
	PrintsAgain = plain("Your program prints more than once: the right answer, and then further numbers.",
		"정답을 출력한 뒤에 숫자를 더 출력합니다.")
	NoOutput = plain("Your program ends with nothing on standard output, where the judge reads the answer.",
		"표준 출력에 아무것도 쓰지 않고 끝납니다. 채점 서버는 표준 출력에서 답을 읽습니다.")
	OutputToFile = two[string, int]("Your program's output goes to the file %s, which line %d opens, and the judge reads only standard output. Print the count there.",
		"출력이 %[2]d번 줄에서 여는 %[1]s 파일로 갑니다. 채점 서버는 표준 출력만 읽으니 답을 표준 출력에 쓰세요.")
	NotReturned = one[string]("Your program prints %s instead of a number. A function gives that where a path through it has no return.",
		"숫자 대신 %s 값을 출력합니다. 함수가 return 없이 끝나면 이 값이 반환됩니다.")
	NotAnInteger = one[string]("Your program prints %s, and to the judge a number with a decimal point is not an integer: 1.0 is not 1.",
		"출력이 %s입니다. 채점할 때 소수점이 붙은 수는 정수가 아닙니다. 1.0과 1은 다릅니다.")
	PrintsCharacter = one[int]("Your program prints the character with code %d, and not the digits of that number.",
		"숫자가 아니라 문자 코드가 %d인 문자를 출력합니다.")
	IgnoresInput = plain("Your program printed the same in every room tried, as if it did not read the room from standard input.",
		"표준 입력을 읽지 않는 것처럼, 어떤 입력을 주어도 출력이 같습니다.")
	MissingReturn = one[int]("Your program fails under the judge's -O2 but not at -O0, and the function at line %d can end without a return. "+
		"Return a value on every path, or make the function void.",
		"-O0에서는 맞지만 채점 서버의 -O2에서는 실패합니다. %d번 줄의 함수가 return 없이 끝날 수 있습니다. 모든 경로에서 값을 반환하거나 void 함수로 바꾸세요.")
	Undefined = two[int, string]("Line %d has undefined behaviour. The sanitizer reports: %s.",
		"%d번 줄에 정의되지 않은 동작(UB)이 있습니다. Sanitizer 메시지: %s.")
	Uninitialised = two[string, int]("The compiler warns that %s, declared on line %d, is used before it has a value. Give it one.",
		"%[2]d번 줄에서 선언한 %[1]s 변수를 초기화하지 않고 사용합니다(컴파일러 경고). 초깃값을 주세요.")
	OnlyCompares = one[int]("Line %d compares with == and does nothing with the result. To assign, write =.",
		"%d번 줄은 == 연산자로 비교만 하고 그 결과를 쓰지 않습니다. 대입하려면 = 하나만 쓰세요.")
	NotCalled = two[int, string]("Line %d names the function %s but does not call it. Add the parentheses.",
		"%d번 줄에 %s 함수의 이름만 있고 호출은 하지 않습니다. 괄호를 붙이세요.")

	PassesByLuck = two[string, int]("the compiler warns that %s, declared on line %d, is used before it has a value, and the program fails when such variables do not start at zero",
		"%[2]d번 줄에서 선언한 %[1]s 변수를 초기화하지 않고 사용합니다. 이런 변수가 0이 아닌 값으로 시작하면 틀립니다")
	PassesUndefined = three[Text, int, string]("the program may pass only by luck. %s On line %d the sanitizer reports: %s",
		"운이 좋아 맞았을 수 있습니다. %s %d번 줄의 Sanitizer 메시지: %s")
)

// Units names what a program can run out of.
var Units = map[string]Text{
	"moves": plain("moves", "이동"), "cells": plain("cells", "청소"), "turns": plain("turns", "회전"),
	"passes": plain("turns and reverses", "회전과 후진"), "passes-2023": plain("turns and reverses", "회전과 후진"),
}

// What was seen of a program that no finding fits.
var (
	NoKnownFault = plain("No known fault matches.", "알려진 버그 중에는 일치하는 것이 없습니다.")
	TooFewEnded  = plain("It was not compared with the known faults, since too few of its runs ended well.",
		"정상 종료한 실행이 너무 적어 알려진 버그와 비교하지 못했습니다.")
	TooSlowToCompare = plain("The comparison with the known faults did not finish in the time set aside for it.",
		"알려진 버그와의 비교를 정해진 시간 안에 마치지 못했습니다.")
	NoSanitizers = plain("Undefined behaviour was not looked for, since this compiler could not build with its sanitizers.",
		"이 컴파일러로는 Sanitizer를 켜고 빌드할 수 없어, 정의되지 않은 동작(UB)은 검사하지 못했습니다.")
	FailsEverywhere  = one[int]("It failed in all %d rooms tried.", "시도한 입력 %d개에서 모두 실패했습니다.")
	AnswersThenFails = plain("It prints the right answer before it fails, but the judge takes only exit status 0.",
		"정답을 출력한 뒤에 비정상 종료합니다. 채점 서버는 종료 코드가 0일 때만 정답으로 인정합니다.")
	AlwaysOffBy = two[int, int]("Each of the %d wrong answers seen was off by %+d.", "확인한 오답 %d개 모두 정답과의 차이가 %+d입니다.")
)
