package message

import (
	"strconv"
	"time"
)

// Verdicts are in the words that the judge's users know, by their IDs.
var Verdicts = map[string]Text{
	"accepted":      plain("accepted", "맞았습니다"),
	"wrong-answer":  plain("wrong-answer", "틀렸습니다"),
	"runtime-error": plain("runtime-error", "런타임 에러"),
	"time-limit":    plain("time-limit", "시간 초과"),
	"memory-limit":  plain("memory-limit", "메모리 초과"),
	"output-limit":  plain("output-limit", "출력 초과"),
	"compile-error": plain("compile-error", "컴파일 에러"),
	"not-checked":   plain("not-checked", "채점 불가"),
	"skipped":       plain("skipped", "건너뜀"),
}

// What follows a verdict.
var (
	OnRooms            = counted("on %d room", "on %d rooms", "(테스트 케이스 %d개 통과)")
	OnRoom             = two[int, int]("on the %d×%d room below", "(%d×%d 반례)")
	OnLeastRoom        = two[int, int]("on the %d×%d room below; no smaller room fails", "(%d×%d 반례, 이보다 작은 반례는 없습니다)")
	OnLargeRoom        = two[int, int]("on a room of %d×%d, which is too large to show here", "(%d×%d 반례, 커서 여기에는 출력하지 않습니다)")
	OnUnshownRoom      = two[int, int]("on a room of %d×%d", "(%d×%d 반례)")
	OnLeastUnshownRoom = two[int, int]("on a room of %d×%d; no smaller room fails", "(%d×%d 반례, 이보다 작은 반례는 없습니다)")
	FetchRoom          = plain("To get the room as a file:", "반례를 파일로 받으려면:")
)

// A score, and what a program took.
var (
	Score          = two[int, int]("Score: %d of %d rooms passed.", "점수: 테스트 케이스 %[2]d개 중 %[1]d개 통과")
	ScoreAtLeast   = two[int, int]("Score: at least %d of %d rooms.", "점수: 테스트 케이스 %[2]d개 중 최소 %[1]d개 통과")
	RoomsUndecided = two[int, int](
		"the score is a lower bound: every slow room that was waited for ran out of time, so the rest (%d) were left undecided. To wait for all, check it again with --time %dm",
		"점수는 최솟값입니다. 끝까지 기다린 테스트 케이스가 모두 시간 초과여서, 남은 %d개는 판정하지 않았습니다. 모두 판정하려면 --time %dm 옵션을 주고 다시 채점하세요")
	Failed              = one[string]("It fails %s.", "통과하지 못한 테스트 케이스: %s")
	FailedAndMore       = two[string, int]("It fails %s, and %d more.", "통과하지 못한 테스트 케이스: %s 외 %d개")
	OwnRuns             = counted("the %d run that had a process of its own", "the %d runs that had a process of their own", "프로세스를 새로 띄워 실행한 %d번")
	WorstTime           = two[int, Text]("It took at most %d ms of processor time in %s.", "%[2]s 중 가장 긴 CPU 시간은 %[1]d ms입니다.")
	WorstMemory         = one[int]("Its peak of memory in those was %d KB.", "그중 최대 메모리 사용량은 %d KB입니다.")
	MemoryOnLongestWalk = one[int]("On the longest of those walks, its peak of memory was %d KB.", "그중 경로가 가장 긴 입력에서 메모리를 최대 %d KB 사용했습니다.")
)

// Duration reads as "1.5s" in English, and in seconds in Korean.
func Duration(d time.Duration) Text {
	if d > time.Millisecond {
		d = d.Round(time.Millisecond)
	}
	return text("%[1]s", "%[2]s초", d.String(), strconv.FormatFloat(float64(d.Microseconds())/1e6, 'f', -1, 64))
}

// What a program did.
var (
	Prints        = two[int, int]("The answer is %d, but your program prints %d.", "정답은 %d인데, 프로그램의 출력은 %d입니다.")
	PrintsRightly = one[int]("Your program prints %d, which is the answer.", "프로그램의 출력은 %d입니다. 정답과 같습니다.")
	PrintsNothing = one[int]("The answer is %d, but your program prints nothing.", "정답은 %d인데, 프로그램은 아무것도 출력하지 않습니다.")
	PrintsText    = one[int]("The answer is %d, but your program prints:", "정답은 %d인데, 프로그램의 출력은 다음과 같습니다:")
	Fails         = two[int, Text]("The answer is %d, but your program fails: %s.", "정답은 %d인데, 프로그램이 정상적으로 끝나지 않았습니다: %s.")
	CrashesAt     = one[int]("Your program crashes at line %d:", "프로그램이 %d번 줄에서 비정상 종료합니다:")
	ErrorAt       = one[int]("Your program reports an error at line %d:", "프로그램의 %d번 줄에서 에러가 발생합니다:")
	OnStderr      = plain("On standard error it writes:", "표준 에러에 출력한 내용은 다음과 같습니다:")

	EndedBySignal = one[string]("it ended with %s", "%s 시그널로 종료되었습니다")
	EndedByStatus = one[int]("it ended with exit status %d", "종료 코드가 %d입니다")
	StillRunning  = one[Text]("it was still running after %s", "%s 동안 실행해도 끝나지 않았습니다")
	StillAsleep   = one[Text]("it was still asleep or waiting after %s", "%s 동안 대기 상태에서 벗어나지 않았습니다")
	OverMemory    = one[int]("it used more than %d MB of memory", "메모리를 %d MB보다 많이 썼습니다")
	OutOfMemory   = plain("it ran out of memory", "메모리가 부족합니다")
	OverOutput    = one[int]("it wrote more than %d MB of output, or a huge file", "%d MB보다 많이 출력했거나 너무 큰 파일을 썼습니다")
	OverTasks     = one[int]("it started more than %d processes and threads", "프로세스와 스레드를 %d개보다 많이 만들었습니다")
)

// A program's own walk. A string is a cell or a list of them, or of lines.
var (
	CleansRightly = one[string]("Your robot cleans %s as it should.", "%s 칸까지 규칙대로 청소합니다.")
	WrongCell     = three[string, int, string]("Then the rules clean %s, but line %d of your program cleans %s:",
		"규칙대로면 다음은 %s 칸인데, 프로그램은 %d번 줄에서 %s 칸을 청소합니다:")
	WrongFirstCell = three[string, int, string]("The rules begin by cleaning %s, but line %d of your program first cleans %s:",
		"규칙대로면 %s 칸부터 청소하는데, 프로그램은 %d번 줄에서 %s 칸부터 청소합니다:")
	StopsEarly = two[string, int]("Then the rules clean %s, but your program ends. It last touches the grid at line %d:",
		"규칙대로면 다음은 %s 칸인데, 프로그램은 여기서 끝납니다. 마지막으로 배열에 접근하는 곳은 %d번 줄입니다:")
	EndsAfter = one[int]("It last touches the grid at line %d, and then ends:", "%d번 줄에서 마지막으로 배열에 접근한 뒤 끝납니다:")
	GoesOn    = two[int, string]("Then the rules stop, but line %d of your program goes on to clean %s:",
		"규칙대로면 여기서 멈추는데, 프로그램은 %d번 줄에서 %s 칸을 더 청소합니다:")
	Loops = two[string, string]("It keeps looking at %s, and cleans nothing new. The lines of the loop that touch the grid are %s:",
		"새로 청소하는 칸 없이 %s 칸만 계속 확인합니다. 무한 루프에서 배열에 접근하는 곳은 %s번 줄입니다:")
	LoopsAtLine = two[string, int]("It keeps looking at %s, and cleans nothing new. The loop passes through line %d:",
		"새로 청소하는 칸 없이 %s 칸만 계속 확인합니다. 반복되는 곳은 %d번 줄입니다:")
	LoopsLater = two[string, string]("From then on it keeps looking at %s, in a loop through these lines (%s):",
		"그 뒤로는 %s 칸만 계속 확인합니다. 반복되는 곳은 %s번 줄입니다:")
	LoopsBlindly = one[int]("Then it runs on without touching the grid. It last does so at line %d:",
		"그 뒤로는 배열에 접근하지 않은 채 계속 실행됩니다. 마지막으로 접근하는 곳은 %d번 줄입니다:")
	LastCleaned      = one[string]("The last cell that it cleans is %s.", "마지막으로 청소하는 칸은 %s입니다.")
	NeverMarks       = plain("In this room your program is never seen to mark a cell as clean.", "이 입력에서는 청소한 칸을 기록하는 코드가 실행되는 것을 찾지 못했습니다.")
	NeverCleansStart = one[string]("It is never seen to clean its start, %s.", "시작 위치인 %s 칸을 청소 처리하는 것은 확인되지 않았습니다.")
	DiesOutside      = two[int, string]("Then it dies where line %d uses %s, which is outside the room.", "그런 다음 %d번 줄에서 방 밖의 %s 칸에 접근하다가 비정상 종료합니다.")
	OverflowsThen    = plain("At about that point its stack overflows.", "대략 이 지점에서 스택 오버플로가 납니다.")
	DiesThen         = plain("Then it dies.", "그런 다음 비정상 종료합니다.")
	DiesAfter        = one[int]("Then it dies. It last touches the grid at line %d:", "그런 다음 비정상 종료합니다. 마지막으로 배열에 접근하는 곳은 %d번 줄입니다:")
	Miscounts        = two[int, int]("That is the whole walk, but it prints %d and not %d. It marks cells here:",
		"경로는 모두 맞지만, 출력한 값이 %d입니다. 정답은 %d입니다. 청소 처리하는 곳은 다음과 같습니다:")
	WholeWalk      = plain("That is the whole walk.", "경로가 모두 규칙과 같습니다.")
	RulesReverse   = one[string]("Before they clean another cell, the rules reverse to %s.", "규칙대로면 다음 칸을 청소하기 전에 %s 칸까지 후진합니다.")
	WalkUnseen     = plain("Your program's own walk could not be seen.", "프로그램이 실제로 움직인 경로는 확인할 수 없었습니다.")
	JudgedByCounts = plain("Your robot's walk could not be seen, so the rules were judged by its counts.", "로봇의 경로를 볼 수 없어 출력한 값만으로 규칙을 판단했습니다.")
	MendFirst      = plain("Mend the fault that is named here first.", "여기에 나온 문제부터 고치세요.")
	NothingToWatch = plain("No copy of it could be built that logs the subscripts of its grid.", "배열 인덱스를 기록하는 사본을 만들지 못했습니다.")
	TooSlowToWatch = plain("It is too slow to be run again for that.", "경로를 보려고 다시 실행하기에는 너무 느립니다.")
	LayoutUnknown  = plain("Changing cells of a test room did not show which subscripts stand for which cells.", "시험용 방의 칸을 바꿔 보아도 어느 인덱스가 어느 칸인지 알아내지 못했습니다.")
	WalkTooLong    = plain("The walk is longer than can be logged.", "경로가 기록할 수 있는 길이보다 깁니다.")
	CopyDiffers    = plain("A copy that logs its subscripts behaves differently.", "인덱스를 기록하는 사본이 원본과 다르게 동작합니다.")
	MarksUnseen    = plain("It may mark cells in a way that cannot be watched.", "추적할 수 없는 방식으로 청소한 칸을 기록하는 것 같습니다.")
	WalkIsModel    = plain("The second walk is that of the matched fault.", "두 번째 그림은 같은 버그가 있는 로봇의 경로입니다.")
	TitleRules     = one[int]("The rules: %d cleaned", "규칙: %d칸 청소")
	TitleProgram   = one[int]("Your program: %d cleaned", "내 프로그램: %d칸 청소")
	TitleAbout     = one[int]("Your program: about %d cleaned", "내 프로그램: 약 %d칸 청소")
	TitleAtLeast   = one[int]("Your program: the first %d cleaned", "내 프로그램: 처음 %d칸")
	TitleModel     = one[int]("Matched fault: %d cleaned", "같은 버그의 로봇: %d칸 청소")
	KeyNumbered    = one[string]("# wall  . left dirty  %s start  1 2 3 order of cleaning", "# 벽  . 청소하지 않은 칸  %s 시작  1 2 3 청소한 순서")
	KeySketch      = one[string]("# wall  . left dirty  %s start  2 3 4 order of cleaning", "# 벽  . 청소하지 않은 칸  %s 시작  2 3 4 청소한 순서")
	KeyTenths      = one[string]("# wall  . left dirty  %s start  0-9 cleaned, first to last", "# 벽  . 청소하지 않은 칸  %s 시작  0-9 청소한 순서(구간)")
	KeyParting     = plain("* they part", "* 갈라지는 곳")
	WalkSummary    = three[Text, Text, int]("%s cleaned in %s, %d in reverse", "청소 %s, 이동 %s, 그중 후진 %d번")
	Cells          = counted("%d cell", "%d cells", "%d칸")
	Moves          = counted("%d move", "%d moves", "%d번")
	RoomOfSize     = two[int, int]("%d×%d room", "%d×%d 방")
	Rule           = one[string]("rule %-3s", "규칙 %-3s")
	HeadRules      = plain("The rules", "규칙")
	HeadRobot      = plain("Your robot", "내 로봇")
	HeadModel      = plain("That fault", "같은 버그")
	HeadProgram    = plain("Your program, by line", "내 프로그램(줄 번호별)")
	Facing         = [4]Text{plain("facing north", "북쪽"), plain("facing east", "동쪽"), plain("facing south", "남쪽"), plain("facing west", "서쪽")}
)

// Actions names what the right robot does.
var Actions = map[string]Text{
	"start": plain("start", "시작"), "clean": plain("clean", "청소"), "turn": plain("turn", "회전"),
	"forward": plain("forward", "전진"), "reverse": plain("reverse", "후진"), "stop": plain("stop", "정지"), "look": plain("look", "확인"),
	"write": plain("write", "기록"),
}

// Endings says how a program's walk ends.
var Endings = map[string]Text{
	"stops": plain("ends", "종료"), "loops": plain("and so on, for ever", "이대로 끝없이 반복"),
	"dies": plain("crashes", "비정상 종료"), "unknown": plain("goes on, unwatched", "이후는 기록 없음"),
}

// A NumberedRule is one rule of a wording.
type NumberedRule struct {
	Number string
	Text   Text
}

// The rules, in their two wordings.
var (
	FirstRules = []NumberedRule{
		{"1", plain("Clean the cell that the robot stands on.", "로봇이 서 있는 칸을 청소합니다.")},
		{"2.1", plain("If the cell to the left is dirty, turn left and move onto it.", "왼쪽 칸을 아직 청소하지 않았다면, 왼쪽으로 회전한 다음 그 칸으로 전진합니다.")},
		{"2.2", plain("Otherwise turn left and look again.", "그렇지 않으면 왼쪽으로 회전하고 다시 확인합니다.")},
		{"2.3", plain("If no neighbour is dirty, move back one cell without turning.", "주변에 청소할 칸이 없으면, 방향은 그대로 두고 한 칸 후진합니다.")},
		{"2.4", plain("If no neighbour is dirty and a wall is behind, stop.", "주변에 청소할 칸이 없고 뒤쪽 칸이 벽이면 멈춥니다.")},
	}
	RewordedRules = []NumberedRule{
		{"1", plain("Clean the cell that the robot stands on, if it is dirty.", "로봇이 서 있는 칸을 아직 청소하지 않았다면 청소합니다.")},
		{"2", plain("If no neighbour is dirty, move back one cell without turning, or stop if a wall is there.",
			"주변에 청소할 칸이 없으면 방향은 그대로 두고 한 칸 후진하되, 뒤쪽 칸이 벽이면 멈춥니다.")},
		{"3", plain("Otherwise turn left, and move forward if the cell ahead is dirty.", "그렇지 않으면 반시계 방향으로 90도 회전하고, 앞쪽 칸이 청소되지 않은 빈 칸이면 전진합니다.")},
	}
)

// The parts of a report.
var (
	RuleBroken          = one[Text]("Rule broken: %s", "어긴 규칙: %s")
	RuleBrokenElsewhere = three[Text, int, int]("Rule broken: %s, as another room of %d×%d shows", "어긴 규칙: %s (%d×%d 크기의 다른 방에서 확인)")
	RuleBrokenThere     = one[Text]("Rule broken: %s, as that room shows too", "어긴 규칙: %s (같은 방에서 확인)")
	RulesKept           = one[Text]("Rules kept: %s.", "지킨 규칙: %s.")
	RulesUnseen         = one[Text]("Rules unseen, which may be broken too: %s.", "확인하지 못한 규칙(어겼을 수도 있음): %s.")
	ToEdit              = oneOrMore(plain("The line to edit:", "고칠 줄:"), plain("The first line to edit:", "먼저 고칠 줄:"))
	ToLookAt            = oneOrMore(plain("The line to look at:", "살펴볼 줄:"), plain("The lines to look at, the likeliest first:", "살펴볼 줄(가능성이 높은 순):"))
	ForRule             = one[Text]("For %s.", "%s 규칙과 관련됩니다.")
	MissingAfter        = one[int]("A statement is missing after line %d.", "%d번 줄 다음에 문장이 빠져 있습니다.")
	MissingBefore       = one[int]("A statement is missing before line %d.", "%d번 줄 앞에 문장이 빠져 있습니다.")
	MayLackAfter        = one[int]("A statement may be missing after line %d.", "%d번 줄 다음에 문장이 빠진 것 같습니다.")
	MayLackBefore       = one[int]("A statement may be missing before line %d.", "%d번 줄 앞에 문장이 빠진 것 같습니다.")
	ErrorHere           = plain("The error is raised here.", "여기서 에러가 발생합니다.")
	Input               = plain("Input", "입력")
	InputThatFails      = plain("The input that fails", "반례 입력")
	InputOfRule         = one[Text]("The input that shows %s", "%s 규칙을 확인한 입력")
	Cause               = one[Text]("Diagnosis: %s.", "진단: %s.")
	RoomOfRule          = one[Text]("Another room, where it breaks %s", "%s 규칙을 어기는 다른 방")
	FailingRoom         = plain("The room that fails", "반례")
	Breaks              = one[string]("(breaks %s)", "(어긴 규칙: %s)")
	RulesBroken         = one[string]("Rules broken: %s", "어긴 규칙: %s")
	BrokenBy            = two[Text, int]("%s by %d", "%s %d개")
	HeadBroken          = plain("Broken", "어긴 규칙")
	Warning             = one[Text]("Warning: %s.", "경고: %s.")
	WarningNote         = one[Text]("warning: %s", "경고: %s")
	SeeAgain            = plain("To see it again:", "다시 확인하려면:")
	Solutions           = counted("%d solution", "%d solutions", "풀이 %d개")
	Tally               = two[int, Text]("%d %s", "%[2]s %[1]d개")
	MoreFailed          = counted("%d more failure is not shown: --html FILE or --feedback DIR gives them all.",
		"%d more failures are not shown: --html FILE or --feedback DIR gives them all.",
		"나머지 풀이 %d개의 반례는 생략했습니다. --html <파일> 또는 --feedback <폴더> 옵션으로 모두 볼 수 있습니다.")
	HeadVerdict   = plain("Verdict", "결과")
	HeadScore     = plain("Score", "점수")
	HeadDiagnosis = plain("Diagnosis", "진단")
	HeadLine      = plain("Line", "줄")
	HeadNotes     = plain("Notes", "비고")
	MoreRows      = one[int]("%d more rows do not fit here. The log has them all.", "나머지 %d개 행은 분량 제한으로 생략했습니다. 로그에는 모두 있습니다.")
	HeadFile      = plain("File", "파일")
)

// Page holds the words of the page, by the names that its template and script use.
var Page = map[string]Text{
	"verdict": HeadVerdict, "score": HeadScore, "diagnosis": HeadDiagnosis, "file": HeadFile, "showEdit": showEdit, "broken": HeadBroken,
	"rulesBroken": plain("Rules broken", "어긴 규칙"),
	"rule":        plain("Rule", "규칙"),
	"bugs":        plain("Bugs found", "발견한 버그"),
	"bug":         plain("Bug", "버그"),
	"count":       plain("Count", "개수"),
	"files":       plain("Files", "파일"),
	"unnamed":     plain("These have no diagnosis:", "진단이 없는 파일:"),
	"skipped":     plain("Skipped", "건너뛴 항목"),
	"reason":      plain("Reason", "이유"),
	"warned":      plain("(with a warning)", "(경고 있음)"),
	"failedCases": plain("The cases that it failed", "통과하지 못한 테스트 케이스"),
	"whereCasesAre": plain("cleanroom corpus --out DIR writes the built-in cases under these names. A name with a folder is that of a case given by --corpus.",
		"내장 테스트 케이스는 cleanroom corpus --out <폴더> 명령으로 같은 이름의 파일로 받을 수 있습니다. 폴더가 붙은 이름은 --corpus 옵션으로 지정한 테스트 케이스입니다."),
	"allFiles": plain("All files", "전체 파일"),
	"copy":     plain("Copy", "복사"),
	"copied":   plain("Copied", "복사됨"),
	"selected": plain("Selected: now press Ctrl-C", "선택됨: Ctrl-C를 누르세요"),
	"first":    plain("Start", "처음"),
	"back":     plain("Back", "이전"),
	"play":     plain("Play", "재생"),
	"pause":    plain("Pause", "일시 정지"),
	"next":     plain("Step", "다음"),
	"last":     plain("End", "끝"),
	"part":     plain("First difference", "처음 갈라지는 곳"),
	"speed":    plain("Steps a second", "재생 속도(단계/초)"),
	"legend": plain("Walls are solid, dirt is dotted, and a ring marks the start. Keys: Space plays, ← and → step, Home and End jump.",
		"칠해진 칸은 벽, 점은 청소하지 않은 칸, 동그라미는 시작 위치입니다. 단축키: Space 재생, ←와 → 한 단계 이동, Home과 End 처음과 끝."),
	"legendTwo": plain("On the second board a dot marks the last cell cleaned, and a box the cell being looked at. A dashed box is the first difference, which D finds. The lines in bold are those to look at.",
		"두 번째 그림에서 큰 점은 마지막으로 청소한 칸, 네모는 지금 확인하는 칸입니다. 점선 네모는 처음 갈라지는 곳이고, D 키로 바로 갑니다. 굵은 줄은 살펴볼 줄입니다."),

	// The script puts a value in the place of each name in braces.
	"stateRules":     plain("Count {count}. Move {move} ({action}): {cell} {facing}", "{count}칸 청소. {move}번째 이동({action}): {cell} {facing}"),
	"stateCleans":    plain("Count {count}. Line {line} cleans {cell}", "{count}칸 청소. {line}번 줄: {cell} 칸 청소"),
	"stateLooks":     plain("Count {count}. Line {line} looks at {cell}", "{count}칸 청소. {line}번 줄: {cell} 칸 확인"),
	"stateWrites":    plain("Count {count}. Line {line} writes to {cell}", "{count}칸 청소. {line}번 줄: {cell} 칸에 기록"),
	"stateStops":     plain("Count {count}. The program ends", "{count}칸 청소. 프로그램 종료"),
	"stateCrashes":   plain("Count {count}. The program crashes", "{count}칸 청소. 비정상 종료"),
	"stateCrashesAt": plain("Count {count}. The program crashes at line {line}", "{count}칸 청소. {line}번 줄에서 비정상 종료"),
	"stateLoops":     plain("Count {count}. It goes round like this for ever", "{count}칸 청소. 이대로 끝없이 반복"),
	"stateCut":       plain("Count {count}. The program goes on, but is watched no further", "{count}칸 청소. 계속 실행되지만 기록은 여기까지"),
	"stateAt":        plain("Count {count}. At {cell}", "{count}칸 청소. 위치 {cell}"),
}
