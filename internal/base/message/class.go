package message

// How a class has been read.
var (
	Students        = counted("%d student", "%d students", "학생 %d명")
	AndMoreNames    = two[string, int]("%s and %d more", "%s 외 %d명")
	StudentsIn      = three[Text, string, Text]("%s, by the names in %s: %s", "%s(%s 안의 이름 기준): %s")
	StudentsByPaths = two[Text, Text]("%s, by the paths that you named: %s", "%s(지정한 경로 기준): %s")
	StudentsByFlag  = two[Text, Text]("%s, by --student: %s", "%s(--student 기준): %s")

	TwoReadings = plain("these paths can be read in two ways, so all who may be two people are kept apart. To choose, add one of these:",
		"이 경로는 두 가지로 해석할 수 있어, 서로 다른 사람일 수 있는 제출물은 모두 따로 표시합니다. 하나로 정하려면 다음 옵션 중 하나를 붙이세요:")
	TwoRosters = plain("these paths can be read in two ways, which give different rosters. Add one of these:",
		"이 경로는 두 가지로 해석할 수 있고, 어느 쪽이냐에 따라 명단이 달라집니다. 다음 옵션 중 하나를 붙이세요:")
	OneReading      = three[string, Text, Text]("%s for %s: %s", "%s 옵션이면 %s: %s")
	NoStudentInPath = plain("--student finds no name in this path: change the pattern, or move the file away",
		"--student 패턴이 이 경로에서 이름을 찾지 못했습니다. 패턴을 고치거나 파일을 다른 곳으로 옮기세요")
	BestOfFiles = one[int]("the best of %d files", "파일 %d개 중 가장 좋은 결과")
)

// Why a sheet is left alone.
var (
	NoSheetToJoin = plain("--late adds to an earlier sheet, and there is none of this name", "--late 옵션은 기존 표에 결과를 합치는데, 이 이름의 표가 없습니다")
	OtherSheet    = plain("this is not the kind of sheet that its flag takes: --csv takes one with the column language, and --roster one with a row for each student",
		"옵션에 맞는 종류의 표가 아닙니다. --csv 옵션에는 language 열이 있는 성적표를, --roster 옵션에는 student 열이 있고 학생마다 한 행인 명단을 지정하세요")
	NoHeader = plain("no line names the columns solution and verdict, with commas, semicolons or tabs between",
		"solution 열과 verdict 열의 이름이 적힌 줄이 없습니다. 열은 쉼표, 세미콜론, 탭 중 하나로 구분해야 합니다")
	SheetIsNoText = plain("this is a workbook, or text that cannot be read without loss: save it as CSV in UTF-8",
		"통합 문서이거나 손실 없이 읽을 수 없는 텍스트입니다. CSV UTF-8 형식으로 저장하세요")
	OpenQuote  = one[int]("line %d: a cell starts with a quotation mark that nothing closes", "%d번 줄: 칸을 여는 큰따옴표가 닫히지 않았습니다")
	TwoColumns = one[string]("two columns have the name %s: rename your own", "이름이 %s인 열이 두 개입니다. 직접 추가한 열의 이름을 바꾸세요")
	NotInUTF8  = one[string]("the sheet is not in UTF-8, so the name %s can be neither found nor written in it: save it as CSV in UTF-8",
		"표의 인코딩이 UTF-8이 아니어서 %s 학생의 이름을 찾을 수도 적을 수도 없습니다. CSV UTF-8 형식으로 저장하세요")
	NearName = three[string, string, string](
		"%s has no row, but may be the student of the row %s (%s). If so, name a file or a folder that has that name. If not, add a row that has only the new name",
		"%s 학생의 행은 없지만 %s 행(%s)의 학생일 수 있습니다. 같은 학생이면 그 이름으로 된 파일이나 폴더를 지정하고, 다른 학생이면 새 이름만 적은 행을 추가하세요")
	Namesakes = two[string, []Text]("the path does not say which %s this is. %s For another, add a row that has only a name such as FOLDER/%[1]s",
		"경로만으로는 어느 %s 학생인지 알 수 없습니다. %s 다른 학생이면 '폴더/%[1]s' 꼴의 이름만 적은 행을 추가하세요")
	NamesakeIn    = two[string, string]("For the row of %s, put it in a folder %s.", "%s 행의 학생이면 %s 폴더 안에 넣으세요.")
	NamesakeStuck = one[string]("The row of %s needs a name of its own.", "%s 행에는 다른 행과 구별되는 이름을 적으세요.")
	TwoForOneRow  = two[string, string]("%s and %s would take the same row: if they are one student's, put them in one folder",
		"%s, %s 제출물이 같은 행에 들어가게 됩니다. 한 학생의 것이면 한 폴더에 모으세요")
)

// What a late submission does to a sheet.
var (
	ReplacesRow = two[string, string]("%s takes the place of %s", "%s 학생의 기존 결과를 새 결과로 바꿉니다(기존 제출물: %s)")
	NewRow      = one[string]("%s is new to the sheet", "%s 학생의 결과를 새로 추가합니다")
	ResultStays = one[string]("nothing of %s could be checked, so the earlier result stays", "%s 학생의 제출물을 채점하지 못해 기존 결과를 그대로 둡니다")
	OtherTotal  = two[string, string]("the new score is out of %s, where the sheet had scores out of %s: to compare them, check the whole class again",
		"새 점수는 %s점 만점이지만 표의 기존 점수는 %s점 만점입니다. 점수를 비교하려면 반 전체를 다시 채점하세요")
	NoNewScore = plain("the sheet has scores, and the new result has none: run this again with --score",
		"표에는 점수가 있지만 새 결과에는 없습니다. --score 옵션을 붙여 다시 실행하세요")
	SheetKept = two[string, string]("%s held something that the new sheet does not, so it is kept as %s",
		"기존 %s 파일에 새 표에는 없는 내용이 있어 따로 보관했습니다: %s")
)
