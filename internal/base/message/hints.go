package message

// What a hint has found in a source. Each stands under the line that it speaks of, and must be true of any source in
// which the hint finds it. A string is a name or a number of that source.
var (
	ReadsATestCount = plain("This reads a count of tests, which the input does not have.", "테스트 케이스의 개수를 읽지만, 입력에는 그런 값이 없습니다.")
	SplitsAtCRLF    = plain(`This splits at \r\n, but each line of the input ends in \n alone.`, `\r\n 기준으로 나누지만, 입력의 각 줄은 \n 문자로만 끝납니다.`)
	TakesOneDigit   = plain("This takes one character for a number that can have two digits.", "두 자리일 수도 있는 수를 한 글자만 읽습니다.")
	LeavesText      = plain("The cells are left as text here, but are compared with numbers.", "칸의 값을 문자열로 읽어 두고 숫자와 비교합니다.")

	RowsAndColumns = two[string, string]("The rows are counted by %s, and the columns by %s.", "행의 개수는 %s, 열의 개수는 %s입니다.")
	TooSmall       = one[string]("A room can have 50 rows and 50 columns, and this size is only %s.", "방의 크기는 최대 50×50인데, 여기의 크기는 %s입니다.")
	OneRowForAll   = plain("This makes one row, and uses it for all: to mark a cell marks its column.", "행 하나를 만들어 모든 행이 함께 씁니다. 한 칸을 기록하면 그 열 전체가 바뀝니다.")

	RowAsColumn   = one[string]("The start's row comes first, but %s is used as a column.", "시작 위치는 행이 먼저 주어지는데, %s 변수를 열로 쓰고 있습니다.")
	LowersStart   = plain("This takes 1 from the start, which is given counting from 0.", "시작 위치에서 1을 빼지만, 입력은 이미 0부터 셉니다.")
	StartNotMoved = plain("Your grid starts at 1, and the start, which counts from 0, is not moved with it.", "배열은 1부터 채우는데, 0부터 세는 시작 위치에는 1을 더하지 않습니다.")
	StartUnmarked = plain("Nothing marks the start as clean before the walk begins.", "탐색을 시작하기 전에 시작 칸을 청소한 칸으로 기록하지 않습니다.")
	CountStartsAt = one[string]("The count starts at %s. The start has to be counted just once.", "개수의 초깃값은 %s입니다. 시작 칸은 정확히 한 번 세어야 합니다.")
	CountsAlways  = plain("This adds one each time, with no test here of whether the cell is dirty.", "아직 청소하지 않은 칸인지 여기서 확인하지 않고 매번 셉니다.")

	OddTable            = plain("These steps do not go north, east, south, west, as the input's headings do.", "방향 배열의 순서가 입력의 방향 번호인 북, 동, 남, 서와 다릅니다.")
	IgnoresHeading      = plain("This has a fixed number where the heading that was read could be.", "입력으로 받은 방향을 쓸 자리에 고정된 수가 있습니다.")
	ChangesHeading      = plain("This changes the heading that was read, before the walk begins.", "탐색을 시작하기 전에 입력으로 받은 방향을 바꿉니다.")
	TurnsRight          = plain("Your headings go clockwise, so this turns right.", "방향 번호가 시계 방향이므로 이것은 오른쪽 회전입니다.")
	TurnsLast           = plain("This turn comes last in its loop, so the first look is ahead.", "회전이 반복문의 끝에 있어서 앞쪽 칸을 먼저 확인하게 됩니다.")
	CountsDownFromAhead = plain("This loop counts down from a whole turn, so the first look is ahead.", "한 바퀴를 돈 값부터 세어 내려가므로 앞쪽 칸을 먼저 확인하게 됩니다.")
	TurnsPileUp         = plain("The heading keeps each turn, and this adds the loop's counter to it as well.", "이미 회전한 방향에 반복 변수만큼을 또 회전합니다.")
	NotFourSides        = one[string]("This loop goes round %s times, and there are four sides.", "방향은 네 가지인데, 이 반복문은 %s번 돕니다.")
	TurnsRound          = plain("This turns the robot round, but it has to keep its heading as it backs up.", "로봇을 뒤로 돌려세웁니다. 후진할 때는 방향을 유지해야 합니다.")
	GoesNegative        = plain("In this language -1 %% 4 is -1, so this can give a heading below zero.", "이 언어에서 -1 %% 4의 값은 -1이므로 방향 값이 음수가 될 수 있습니다.")
	NeverWraps          = plain("This lowers the heading, and does not take it from 0 round to 3.", "방향 값을 줄이기만 하고, 0 다음에 3으로 되돌리지 않습니다.")

	SameInBoth    = one[string]("The row and the column of this step both use %s.", "행과 열을 구할 때 모두 %s 값을 씁니다.")
	HalfAStep     = plain("This cell has one subscript from after the step, and one from before it.", "행과 열 중 하나만 이동한 뒤의 값입니다.")
	MixedSigns    = plain("One half of this step is added, and the other is subtracted.", "행과 열 중 하나는 더하고 다른 하나는 뺍니다.")
	OtherWay      = plain("This step goes the opposite way from the one that was just tested.", "바로 앞에서 확인한 칸과 반대쪽으로 이동합니다.")
	OddBranch     = plain("This branch steps to another side of the robot than the other headings' do.", "이 분기만 다른 방향의 분기와 다른 쪽으로 움직입니다.")
	StepNotTaken  = two[string, string]("The next cell is worked out and tested, but %s and %s are not set to it.", "다음 칸을 구해 확인만 하고, 로봇의 위치(%s, %s)에 대입하지 않습니다.")
	NothingQueued = plain("Nothing is queued if that test fails, so the loop then ends.", "그 조건이 거짓이면 큐에 아무것도 넣지 않으므로 반복문이 끝납니다.")

	OnlyTheEdge    = plain("This tests for the edge of the room, and no test for a wall follows it.", "방의 범위만 검사하고, 그 뒤에 벽인지는 확인하지 않습니다.")
	AheadOntoClean = plain("This lets the robot go ahead onto any cell that is not a wall, and not only onto dirt.", "청소하지 않은 칸뿐 아니라, 벽이 아닌 칸이면 어디로든 전진하게 됩니다.")
	SameTestAsDirt = one[string]("The function %s is also your test for dirt, but the robot backs over clean cells too.", "%s 함수는 청소할 칸을 찾을 때도 씁니다. 로봇은 청소한 칸으로도 후진해야 합니다.")
	MarksAsDirt    = one[string]("This sets the cell to %s, so it does not tell a clean one from dirt.", "칸에 %s 값을 넣으므로 청소한 칸과 청소하지 않은 칸이 구별되지 않습니다.")
	MarksAsWall    = plain("This sets the cell to 1 in your only grid, where 1 is a wall.", "하나뿐인 배열에 1을 넣는데, 1은 벽을 뜻합니다.")

	NeverSet        = two[string, string]("The variable %s is tested, but is never set to anything but %s.", "%s 변수를 조건에 쓰지만, %s 외의 값을 넣는 곳이 없습니다.")
	NeverReset      = two[string, string]("The variable %s is changed in this loop, and is never set back to %s there.", "이 반복문에서 %s 변수를 바꾸기만 하고, 다시 %s 값을 넣지 않습니다.")
	StartsOtherwise = two[string, string]("The count %s starts at another value than the %s to which it is later set back.", "%s 변수의 초깃값이 나중에 되돌릴 때 넣는 %s 값과 다릅니다.")
	TakesBack       = one[string]("This sets %s back, whatever was found on an earlier side.", "앞선 방향에서 찾은 결과와 상관없이 %s 변수를 되돌립니다.")
	CarriesOn       = plain("Nothing leaves the loop over the sides after this move.", "이동한 뒤에도 방향을 확인하는 반복문을 빠져나가지 않습니다.")
	LeavesAtOnce    = plain("This leaves the loop in its first round, whether the robot has moved or not.", "로봇이 이동했는지와 상관없이 첫 번째 반복에서 반복문을 빠져나갑니다.")

	NamesOnly    = one[string]("This names the function %s, and does not call it.", "%s 함수의 이름만 쓰고 호출하지 않습니다.")
	DropsResult  = one[string]("Nothing is done with what this call of %s gives.", "%s 함수를 호출한 결과를 쓰지 않습니다.")
	NeedsALimit  = one[string]("Python allows 1,000 calls in depth, unless sys.setrecursionlimit(%s) comes first.", "Python의 기본 재귀 한도는 1,000입니다. 먼저 sys.setrecursionlimit(%s) 호출로 늘려야 합니다.")
	LimitTooLow  = one[string]("A walk can take some 5,000 moves. A limit of %s is enough for that.", "이동은 5,000번 가까이 될 수 있습니다. 한도가 %s 정도면 충분합니다.")
	GoesDeeper   = plain("This call goes one level deeper, and a walk can take some 5,000 moves.", "이 호출마다 재귀가 깊어지는데, 이동은 5,000번 가까이 될 수 있습니다.")
	WritesACode  = plain("write(int) writes a character: give it String.valueOf of the count.", "write(int)는 문자 하나를 씁니다. String.valueOf로 바꿔서 넘기세요.")
	ExitsNonZero = plain("This ends the program with a status other than 0.", "0이 아닌 종료 코드로 프로그램을 끝냅니다.")
)
