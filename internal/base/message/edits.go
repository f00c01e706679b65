package message

// The search for an edit, and what it finds.
var (
	TryingEdits = two[int, int]("looking for an edit: %d of %d tried", "수정안 찾는 중: %[2]d개 중 %[1]d개 시도")
	SeekingEdit = plain("looking for an edit", "수정안 찾는 중")
	ProvingEdit = plain("giving an edit the whole check", "수정안을 채점하는 중")
	EditsSought = two[int, int]("looking for edits: %d of %d solutions done", "수정안 찾는 중: 풀이 %[2]d개 중 %[1]d개 완료")

	EditsCutShort    = one[Text]("the search for an edit was cut short: %s", "수정안 찾기를 끝내지 못했습니다: %s")
	EditsTookTooLong = EditsCutShort(plain("it used up the time set aside for it", "정해진 시간을 모두 썼습니다"))
	FileChanged      = plain("the file has changed since it was checked", "채점한 뒤에 파일이 바뀌었습니다")
	NoPatch          = one[string]("no edit was found, so %s is empty", "수정안을 찾지 못해 빈 파일을 만들었습니다: %s")

	PassesWithEdit = one[int]("With this edit, your program passes every room that we tried (%d).", "이렇게 고치면 시도한 테스트 케이스 %d개를 모두 통과합니다.")
	ApplyEdit      = plain("Your file has not been changed. To apply the edit:", "파일은 바꾸지 않았습니다. 수정안을 적용하려면:")
	EditByHand     = plain("Your file is in a zip, so make this edit in your own copy.", "파일이 zip 안에 있으므로 원본 파일을 직접 고치세요.")
	EditYourCopy   = plain("The source came from standard input, so make this edit in your own copy.", "소스를 표준 입력으로 받았으므로 원본을 직접 고치세요.")
	NotInPatch     = two[string, string]("%s is in a zip, where git cannot change it, so its edit is not in %s", "%s 파일은 zip 안에 있어 git으로 고칠 수 없으므로 그 수정안은 %s 파일에 넣지 않았습니다")
	showEdit       = plain("Show an edit that passes. You may want to look for it yourself first.", "통과하는 수정안 보기 (먼저 직접 찾아봐도 좋습니다)")
)

// Edits says, for each kind of edit, why it is made.
var Edits = map[string]Text{
	"input-file": plain("The judge gives its own rooms on standard input, and has none of your files or samples.",
		"채점 서버는 입력을 표준 입력으로 줍니다. 내 컴퓨터의 파일이나 예제 입력을 읽으면 안 됩니다."),
	"test-count": plain("The input is one room. It starts with N and M, and not with a count of tests.",
		"입력에는 테스트 케이스가 하나뿐입니다. 첫 줄은 테스트 케이스의 개수가 아니라 N과 M입니다."),
	"line-ends": plain(`The judge's lines end in \n alone, so a split at \r\n leaves the input in one piece.`,
		`채점 서버의 입력은 줄이 \n으로만 끝나므로 \r\n으로는 나뉘지 않습니다.`),
	"rows-by-character": plain("The cells of a row have spaces between them, so the next character is not the next cell.",
		"한 행의 칸 사이에는 공백이 있습니다. 한 글자씩 읽으면 칸의 값을 제대로 읽을 수 없습니다."),
	"one-digit": plain("The numbers of the first two lines can have two digits, so a line has to be split at its spaces, and not read by character.",
		"처음 두 줄의 수는 두 자리일 수도 있습니다. 한 글자씩 읽지 말고 공백으로 나눠서 읽어야 합니다."),
	"text-for-numbers": plain(`What is read is text until it is converted, and the text "0" is not the number 0.`,
		`읽은 값은 변환하기 전까지 문자열입니다. 문자열 "0"은 숫자 0과 다릅니다.`),

	"n-for-m": plain("N, which comes first, counts the rows, and M the columns. Only in a square room can one stand for the other.",
		"먼저 주어지는 N은 행의 개수, M은 열의 개수입니다. 둘을 바꿔 쓰면 정사각형 방에서만 맞습니다."),
	"start-as-x-y": plain("The start is given as the row and then the column, which is y before x.",
		"시작 위치는 행, 열 순서로 주어집니다. 좌표로 치면 y가 x보다 먼저입니다."),
	"start-from-zero": plain("The input counts rows and columns from 0, so the start is right as it is given.", "입력의 행과 열은 0부터 셉니다. 시작 위치는 주어진 그대로 써야 합니다."),
	"start-from-one": plain("The input counts rows and columns from 0, but your grid starts at 1, so the start has to move with it.",
		"입력의 행과 열은 0부터 세는데 배열은 1부터 채우고 있습니다. 시작 위치에도 1을 더해야 합니다."),
	"row-for-column": plain("What belongs to the row stood where the column's was due, or the other way round.",
		"행에 쓸 값과 열에 쓸 값을 혼동했습니다."),
	"half-step": plain("Only one of this cell's row and column had taken the step, so it was not always the cell that the robot would go to.",
		"행과 열 중 하나에만 이동한 뒤의 값을 썼습니다. 로봇이 가려는 칸을 보려면 둘 다 이동한 뒤의 값이어야 합니다."),
	"other-grid": plain("This is the wrong grid: each of yours holds something else about a cell.",
		"다른 배열을 써야 하는 자리입니다. 배열마다 칸에 대해 기록하는 내용이 다릅니다."),
	"shared-rows": plain("All the rows were one list, so marking a cell marked its whole column. Each row has to be made anew.",
		"모든 행이 같은 리스트 하나를 가리켜서, 한 칸을 바꾸면 그 열 전체가 바뀝니다. 행마다 새로 만들어야 합니다."),
	"array-size": plain("A room can have 50 rows and 50 columns, and an array has to hold them all, after any that you leave unused.",
		"방의 크기는 최대 50×50입니다. 배열은 비워 두는 칸을 빼고도 그만큼을 담을 수 있어야 합니다."),

	"direction-table": plain("The steps in the table have to match the headings, which go north, east, south, west. North is row − 1, and east is column + 1.",
		"방향 배열은 방향 번호의 순서인 북, 동, 남, 서에 맞아야 합니다. 북쪽은 행 − 1, 동쪽은 열 + 1입니다."),
	"turn-direction": plain("The robot turns to its left: from north (0) to west (3), south (2) and east (1).",
		"로봇은 왼쪽으로 회전해야 합니다. 북(0), 서(3), 남(2), 동(1) 순서입니다."),
	"turn-order": plain("The robot turns left once before each look, so it looks left first, then behind, right and ahead.",
		"로봇은 칸을 확인하기 전에 매번 왼쪽으로 한 번 회전해야 합니다. 따라서 왼쪽, 뒤쪽, 오른쪽, 앞쪽 순서로 확인합니다."),
	"four-sides": plain("The robot backs up after just four turns, when it has seen every side and faces as it did.",
		"로봇은 정확히 네 번 회전한 뒤에 후진해야 합니다. 그래야 네 방향을 모두 확인하고 원래 방향으로 돌아옵니다."),
	"given-heading": plain("The robot sets out with the heading that the input gives.", "로봇은 입력으로 주어진 방향을 보고 출발해야 합니다."),
	"heading-converted": plain("The input numbers the headings north 0, east 1, south 2, west 3. Your program numbers them in its own way, so it has to convert the one that it reads.",
		"입력의 방향 번호는 북 0, 동 1, 남 2, 서 3입니다. 프로그램은 다른 번호를 쓰고 있으므로 읽은 값을 변환해야 합니다."),
	"other-heading": plain("This is the wrong one of your headings. The robot faces the way that it moves ahead, but keeps its heading when it backs up to the cell behind.",
		"다른 방향 변수를 써야 하는 자리입니다. 전진한 뒤에는 전진한 방향을 보고, 뒤쪽 칸으로 후진할 때는 원래 방향을 유지해야 합니다."),
	"heading-after-move": plain("A turn changes the robot's own heading, and the next turn starts from there.",
		"회전하면 로봇의 방향도 바뀌어야 합니다. 다음 회전은 바뀐 방향에서 시작합니다."),
	"reverse-heading": plain("The way back is two quarter turns from the heading.", "후진 방향은 바라보는 방향에서 90도씩 두 번 회전한 방향입니다."),
	"keep-heading":    plain("The robot keeps its heading as it backs up.", "로봇은 방향을 바꾸지 않은 채로 후진해야 합니다."),
	"step-sign": plain("This step went the opposite way. The cell ahead is one step with the heading, and the cell behind one against it; to reverse it twice is to go ahead.",
		"이동 방향이 반대입니다. 앞쪽 칸은 바라보는 방향으로 한 칸, 뒤쪽 칸은 그 반대로 한 칸입니다. 두 번 뒤집으면 다시 앞쪽이 됩니다."),
	"store-step": plain("To work out the next cell does not move the robot. That cell has to become its position.",
		"다음 칸을 구하는 것만으로는 로봇이 움직이지 않습니다. 그 칸을 로봇의 위치에 대입해야 합니다."),
	"feed-queue": plain("The loop ends when the queue is empty, so the robot has to go back into it until the rules stop it.",
		"큐가 비면 반복문이 끝납니다. 규칙대로 멈추기 전까지는 로봇의 상태를 계속 큐에 넣어야 합니다."),
	"negative-modulo": plain("In this language -1 %% 4 is -1, and not 3. With 4 added first, the heading stays between 0 and 3.",
		"이 언어에서 -1 %% 4의 값은 3이 아니라 -1입니다. 4를 먼저 더하면 방향 값이 항상 0 이상 3 이하가 됩니다."),
	"heading-wraps": plain("There are four headings, so the whole sum has to be taken modulo 4.", "방향은 네 가지이므로 더하거나 뺀 값 전체를 4로 나눈 나머지를 써야 합니다."),

	"cell-test": plain("The robot goes ahead only onto dirt, but backs onto any cell that is not a wall, clean or not.",
		"로봇은 청소되지 않은 빈 칸으로만 전진하고, 벽이 아닌 칸이면 청소한 칸으로도 후진해야 합니다."),
	"wall-behind": plain("The robot stops at any wall behind it, and not only at the edge of the room.", "로봇은 방의 끝에서만이 아니라 뒤쪽 칸이 벽이면 언제나 멈춰야 합니다."),
	"clean-mark": plain("A clean cell needs a mark of its own: it is dirt no more, and it is no wall.",
		"청소한 칸은 청소되지 않은 칸과도, 벽과도 구별되게 기록해야 합니다."),
	"start-mark":  plain("The start is cleaned first. If it is not marked, it is taken for dirt later.", "시작 칸은 가장 먼저 청소해야 합니다. 기록해 두지 않으면 나중에 청소되지 않은 칸으로 보게 됩니다."),
	"start-count": plain("The start is cleaned too, and counts once.", "시작 칸도 청소하므로 정확히 한 번 세어야 합니다."),
	"count-once":  plain("Each cell counts once, when it is cleaned, however often the robot passes over it.", "로봇이 몇 번을 지나가든, 각 칸은 청소할 때 한 번만 세어야 합니다."),
	"idle-statement": plain("As it stood, the statement did nothing: == only compares, and a function runs only if ( ) follows its name.",
		"원래 문장은 아무 일도 하지 않습니다. ==는 비교만 하고, 함수는 이름 뒤에 ( )를 붙여야 실행됩니다."),
	"flag-reset": plain("A later test goes by this flag or count, so it has to be given this value here.",
		"뒤에 나오는 조건이 이 플래그나 횟수에 따라 갈리므로, 여기서 이 값을 넣어야 합니다."),
	"flag-kept": plain("What has been found on one side must not be forgotten because of the next.", "한 방향에서 찾은 결과를 다음 방향을 확인하면서 지우면 안 됩니다."),
	"leave-after-move": plain("Once the robot has moved, it starts again from its new cell. Nothing more may be done for the old one.",
		"로봇이 이동하면 새 칸에서 처음부터 다시 시작해야 합니다. 이전 칸에서 하던 탐색을 계속하면 안 됩니다."),
	"leave-after-answer": plain("When the robot stops, the walk is over: nothing may go on after the answer is printed.",
		"로봇이 멈추면 탐색도 끝나야 합니다. 답을 출력한 뒤에 계속 진행하면 안 됩니다."),
	"return-result": plain("What a recursive call gives has to be returned, or it is lost on the way back.", "재귀 호출의 결과를 return하지 않으면 호출한 쪽에 전달되지 않습니다."),
	"keep-result": plain("The function returns the new heading and leaves your variable as it was, so its result has to be stored.",
		"이 함수는 새 방향을 반환할 뿐 넘겨준 변수를 바꾸지 않습니다. 반환값을 변수에 저장해야 합니다."),
	"missing-return": plain("A function that is declared to return a value must return one on every path. With the judge's -O2, it may otherwise crash or never end.",
		"반환형이 있는 함수는 모든 경로에서 값을 반환해야 합니다. 그렇지 않으면 채점 서버의 -O2 옵션에서 비정상 종료하거나 끝나지 않을 수 있습니다."),
	"recursion-limit": plain("A walk can take thousands of moves, and each is a call. Python allows only 1,000 calls in depth unless it is told to allow enough.",
		"로봇은 수천 번 이동할 수 있고 그때마다 재귀가 깊어집니다. Python의 기본 재귀 한도는 1,000이므로 충분히 늘려야 합니다."),

	"debug-prints": plain("The judge takes all that is printed for the answer, so nothing else may be.", "채점 서버는 출력 전체를 답으로 보므로 답 외에는 아무것도 출력하면 안 됩니다."),
	"answer-alone": plain("The answer is the number alone, with no label.", "답은 다른 문구 없이 숫자 하나만 출력해야 합니다."),
	"exit-status":  plain("The judge takes any exit status but 0 for a crash.", "종료 코드가 0이 아니면 채점 서버는 런타임 에러로 처리합니다."),
}
