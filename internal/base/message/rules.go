package message

// Rules names each rule of a robot, by its ID.
var Rules = map[string]Text{
	"start": plain("start", "시작"), "turn": plain("turn", "회전"), "reverse": plain("reverse", "후진"),
	"stop": plain("stop", "정지"), "count": plain("count", "개수"), "size": plain("size", "크기"),
}

// Why a rule is unseen, and what all of them rest on.
var (
	NotReached  = plain("In the rooms for this rule, your program ends before it gets that far.", "이 규칙을 확인하는 방에서 프로그램이 그 단계에 이르기 전에 끝납니다.")
	Hidden      = plain("Another fault hides it.", "다른 버그에 가려 확인할 수 없습니다.")
	NotExplored = plain("The rooms tried do not show it.", "시도한 입력으로는 알 수 없습니다.")
	CountsOnly  = plain("The counts that it prints are all that was seen.", "프로그램이 출력한 값만 보고 판단했습니다.")
)

// The four sides of a robot, in the order in which it looks.
var (
	OnSide      = [4]Text{plain("on the left", "왼쪽"), plain("behind", "뒤쪽"), plain("on the right", "오른쪽"), plain("ahead", "앞쪽")}
	ToSide      = [4]Text{plain("left", "왼쪽으로"), plain("to the cell behind", "뒤쪽으로"), plain("right", "오른쪽으로"), plain("ahead", "앞쪽으로")}
	OnEverySide = plain("on every side", "사방")
	Comma       = two[Text, Text]("%s, %s", "%s, %s")
	And         = two[Text, Text]("%s and %s", "%s 및 %s")
)

// What the rules do next. A string is a cell.
var (
	Standing    = two[string, Text]("At %s, %s", "%s 칸에서 %s 방향을 보고 있고")
	Starting    = two[string, Text]("Starting at %s, %s", "%s 칸에서 %s 방향을 보고 시작했고")
	RulesChoose = three[Text, Text, Text]("%s, with dirt %s, the rules go %s.", "%s %s에 청소할 칸이 있으면, 규칙대로는 %s 가야 합니다.")
	RulesBackUp = three[Text, string, string]("%s, with no dirt beside it, the rules back up to %s, keep that heading, and then clean %s.",
		"%s 주변에 청소할 칸이 없으면, 규칙대로는 방향을 유지한 채 %s 칸까지 후진한 다음 %s 칸을 청소해야 합니다.")
	RulesStop = one[Text]("%s, with no dirt beside it and a wall behind, the rules stop.",
		"%s 주변에 청소할 칸이 없고 뒤쪽 칸이 벽이면, 규칙대로는 멈춰야 합니다.")
	RulesBackUpAndStop = two[Text, string]("%s, with no dirt beside it, the rules back up to %s, find a wall behind, and stop.",
		"%s 주변에 청소할 칸이 없으면, 규칙대로는 %s 칸까지 후진한 다음 뒤쪽 칸이 벽이므로 멈춰야 합니다.")
)

// What a program does in its place.
var (
	Goes           = one[Text]("Your robot goes %s.", "내 로봇은 %s 갑니다.")
	GoesIntoWall   = two[Text, string]("Your robot goes %s, into the wall at %s.", "내 로봇은 %s 가서 벽인 %s 칸에 들어갑니다.")
	CleansNext     = one[string]("Your robot cleans %s next.", "내 로봇이 다음에 청소하는 칸은 %s입니다.")
	CleansAWall    = one[string]("Your robot next cleans %s, which is a wall.", "내 로봇은 다음에 벽인 %s 칸을 청소합니다.")
	CleansAsIf     = two[string, Text]("Your robot cleans %s next, as one %s would.", "내 로봇은 %[2]s 방향을 보고 있는 것처럼 %[1]s 칸을 청소합니다.")
	CleansMore     = one[string]("Your robot goes on, and cleans %s.", "내 로봇은 멈추지 않고 %s 칸을 더 청소합니다.")
	EndsInstead    = plain("Your robot ends without cleaning another cell.", "내 로봇은 더 청소하지 않고 끝납니다.")
	NeverEnds      = plain("Your robot cleans no more, and never stops.", "내 로봇은 더 청소하지 않은 채 끝없이 반복합니다.")
	DiesInstead    = plain("Your program crashes before it cleans another cell.", "내 프로그램은 다음 칸을 청소하기 전에 비정상 종료합니다.")
	DiesAtEnd      = plain("Your program crashes.", "내 프로그램은 비정상 종료합니다.")
	NeverLooks     = one[string]("It does not look at %s from there.", "내 로봇은 그 자리에서 %s 칸을 확인하지 않습니다.")
	LooksLast      = one[Text]("The last cell that it looks at is the one %s.", "내 로봇이 마지막으로 확인하는 칸은 %s 칸입니다.")
	EndsWithStatus = one[int]("Your program stops too, but with exit status %d, which the judge takes for a crash.",
		"내 프로그램도 멈추지만 종료 코드가 %d입니다. 채점 서버는 이를 런타임 에러로 처리합니다.")

	StartsElsewhere = two[string, string]("The robot starts at %s, but the first cell that your program cleans is %s.",
		"시작 위치는 %s인데, 프로그램이 처음 청소하는 칸은 %s입니다.")
	SkipsStart = one[string]("The rules begin by cleaning the start, %s. Your robot does not mark that cell before it looks round.",
		"규칙대로는 시작 위치인 %s 칸부터 청소하는데, 내 로봇은 그 칸을 기록하지 않은 채 주변을 확인합니다.")
	CleansNothing = one[string]("The rules begin by cleaning %s. Here your program is never seen to mark a cell as clean.",
		"규칙대로는 %s 칸부터 청소하는데, 이 방에서는 청소한 칸을 기록하는 코드가 실행되는 것을 찾지 못했습니다.")
	DiesAtStart = one[string]("The rules begin by cleaning %s. Your program crashes before it cleans a cell.",
		"규칙대로는 %s 칸부터 청소하는데, 프로그램은 그 전에 비정상 종료합니다.")

	RobotCleans   = one[Text]("Here your robot cleans %s,", "이 방에서 내 로봇은 %s 청소하는데,")
	AnswerIs      = one[int]("Here the answer is %d,", "이 방의 정답은 %d인데,")
	ButCounts     = one[int]("but your program gives %d.", "프로그램의 출력은 %d입니다.")
	ButSilent     = plain("but your program prints nothing.", "프로그램은 아무것도 출력하지 않습니다.")
	ButEndsWith   = one[string]("but your program's output ends with %.30q.", "프로그램 출력의 끝부분은 %.30q입니다.")
	ButPrintsMore = plain("but your program prints more than that number.", "프로그램은 그 수 말고 다른 것도 출력합니다.")
	ButCrashes    = plain("but your program crashes.", "프로그램은 비정상 종료합니다.")
	ButExits      = one[int]("but your program ends with exit status %d.", "프로그램의 종료 코드가 %d입니다.")
	ButRunsOn     = plain("but your program had to be stopped.", "프로그램이 끝나지 않아 중단했습니다.")
)

// What a room asks of a robot, for a program of which only the count is seen.
var (
	AsksStart   = plain("The first move decides the count in this room.", "이 방에서는 첫 이동이 답을 결정합니다.")
	AsksPlace   = plain("It is right in a room like this one when r equals c.", "같은 모양의 방이라도 r과 c가 같을 때는 정답을 출력합니다.")
	AsksTurn    = plain("The choice of a dirty neighbour decides the count in this room.", "이 방에서는 청소할 칸을 고르는 순서가 답을 결정합니다.")
	AsksReverse = plain("To reach all of this room the robot must back up.", "이 방을 모두 청소하려면 후진해야 합니다.")
	AsksStop    = plain("In this room the robot must stop with a wall behind it.", "이 방에서는 뒤쪽 칸이 벽일 때 멈춰야 합니다.")
)

// How a room must grow for a program to fail.
var (
	RoomGrows = three[string, Text, string]("Its result changes when a room of %s gets one more line of wall %s, to make it %s.",
		"%s 크기의 방에서 %s에 벽을 한 줄 더 붙여 %s 크기가 되면 결과가 달라집니다.")
	OnTheWest      = plain("on the west", "서쪽")
	OnTheNorth     = plain("on the north", "북쪽")
	OnBothSides    = plain("on the north and the west", "북쪽과 서쪽")
	TwoDigits      = one[string]("That puts the start at %s, where r or c first has two digits.", "이때 시작 위치가 %s입니다. r이나 c가 처음으로 두 자리 수가 됩니다.")
	FineIfSquare   = plain("It counts rightly once walls make that room a square.", "벽을 더 붙여 정사각형으로 만들면 개수를 맞게 셉니다.")
	SameIfSquare   = plain("It counts as before once walls make that room a square.", "벽을 더 붙여 정사각형으로 만들면 개수가 원래대로 돌아옵니다.")
	FineIfWalledIn = plain("It counts rightly once a line of wall is added on the south and on the east, though the rules walk just the same.",
		"규칙대로면 경로가 같은데도, 남쪽과 동쪽에 벽을 한 줄씩 더 붙이면 개수를 맞게 셉니다.")
	FailsInOblong  = one[string]("It fails in a room of %s.", "%s 크기의 방을 통과하지 못합니다.")
	DiesLate       = one[Text]("It keeps the rules on short walks, but here it crashes after it has cleaned %s.", "짧은 경로에서는 규칙을 지키지만, 이 방에서는 %s 청소한 뒤 비정상 종료합니다.")
	FailsWhenLarge = two[string, Text]("It fails once the room is large: at %s, where the rules take %s.", "방이 커지면 통과하지 못합니다. 이 방의 크기는 %s입니다. 규칙대로면 %s 이동합니다.")
)
