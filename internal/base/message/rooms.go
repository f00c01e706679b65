package message

import "github.com/cleanroom-oracle/cleanroom/internal/rooms/roomtext"

// flawsInKorean has the Korean for each flaw of a room. The English is with the flaws, for the errors of package room.
var flawsInKorean = map[roomtext.Kind]string{
	roomtext.InputTooLong:     "입력이 1 MiB를 넘습니다. 방 하나만 넣어 주세요 (가장 큰 방도 5 KB입니다)",
	roomtext.InputEmpty:       "입력이 비어 있거나 숫자가 없습니다. 방의 크기 N M으로 시작해야 합니다",
	roomtext.UnmarkedUTF16:    "NUL(0x00) 바이트가 들어 있고 UTF-8로 읽을 수 없습니다. UTF-8이나 BOM이 있는 UTF-16으로 저장해 주세요",
	roomtext.SizeMiscounted:   "방의 크기 N M, 정수 2개가 와야 하는데 %.40q입니다",
	roomtext.StartMiscounted:  "시작 위치와 방향 r c d, 정수 3개가 와야 하는데 %.40q입니다",
	roomtext.NotANumber:       "작은 정수가 와야 하는데 %.20q입니다",
	roomtext.StartMissing:     "시작 위치와 방향 r c d가 나오기 전에 입력이 끝났습니다",
	roomtext.RowMissing:       "행이 %d개여야 하는데 %d개뿐입니다",
	roomtext.AfterLastRow:     "행 %[2]d개로 입력이 끝나야 하는데 그 뒤에 내용이 더 있습니다: %.20[1]q",
	roomtext.PerhapsTheAnswer: "행 %[2]d개로 입력이 끝나야 하는데 그 뒤에 숫자가 있습니다: %.20[1]q. 정답을 함께 붙여 넣었다면 지워 주세요",
	roomtext.BadSize:          "방의 크기가 %d×%d입니다. N과 M은 %d 이상 %d 이하여야 합니다",
	roomtext.BadRow:           "%d번 행의 칸이 %d개입니다. %d개여야 합니다",
	roomtext.BadCell:          "(%d, %d) 칸의 값이 %s입니다. 0(빈 칸) 또는 1(벽)이어야 합니다",
	roomtext.GapInBorder:      "(%d, %d) 칸은 테두리이므로 1(벽)이어야 합니다",
	roomtext.BadHeading:       "방향이 %d입니다. 0(북), 1(동), 2(남), 3(서) 중 하나여야 합니다",
	roomtext.StartOutside:     "시작 위치 (%d, %d) 칸이 방 밖에 있습니다. 행은 1 이상 %d 이하, 열은 1 이상 %d 이하여야 합니다",
	roomtext.StartOnWall:      "시작 위치 (%d, %d) 칸이 벽입니다. 빈 칸이어야 합니다 (행과 열은 0부터 셉니다)",
	roomtext.ZeroBytes:        "UTF-16처럼 NUL(0x00) 바이트가 들어 있습니다. ASCII여야 합니다",
	roomtext.ByteOrderMark:    "줄이 BOM으로 시작합니다. BOM 없는 ASCII여야 합니다",
	roomtext.CarriageReturn:   "줄바꿈이 CRLF 또는 CR입니다. LF여야 합니다",
	roomtext.MoreAfterRoom:    "마지막 행 뒤에 내용이 더 있습니다",
	roomtext.BlankLine:        "빈 줄입니다. 와야 할 내용은 %q입니다",
	roomtext.NoLastNewline:    "마지막 줄 끝에 줄바꿈이 없습니다",
	roomtext.TrailingSpace:    "줄 끝에 공백이 있습니다",
	roomtext.OtherLine:        "줄의 내용이 %.120q입니다. 와야 할 내용은 %q입니다",
}

func ofFlaw(f *roomtext.Flaw) Text {
	reason := text(string(f.Kind), flawsInKorean[f.Kind], f.Args...)
	if f.Line == 0 {
		return reason
	}
	return onLine(f.Line, reason)
}

// Reading a room.
var (
	onLine     = two[int, Text]("line %d: %s", "%d번 줄: %s")
	Valid      = plain("valid", "형식이 올바릅니다")
	PasteARoom = plain("paste a room, then press Ctrl-D (on Windows, Ctrl-Z and Enter)",
		"입력을 붙여 넣고 Ctrl-D를 누르세요 (Windows에서는 Ctrl-Z를 누른 뒤 Enter)")
)

// Folders of cases.
var (
	NoFileBeside  = one[string]("there is no %s beside it", "짝이 되는 %s 파일이 없습니다")
	NoAnswerFile  = one[string]("there is no %[1]s.out or %[1]s.ans beside it", "짝이 되는 %[1]s.out 또는 %[1]s.ans 파일이 없습니다")
	AnswerDiffers = two[string, int]("it holds %.20q, but the oracle's answer is %d", "파일의 내용은 %.20q입니다. 하지만 정답은 %d입니다")
	NotAPlainFile = plain("this is not a plain file", "일반 파일이 아닙니다")
	CasesLoaded   = counted("%d case loaded", "%d cases loaded", "테스트 케이스 %d개를 읽었습니다")
	NoCases       = plain("this folder holds no case, which is a NAME.in with a NAME.out or NAME.ans",
		"이 폴더에는 테스트 케이스가 없습니다. NAME.in과 NAME.out(또는 NAME.ans)이 한 쌍입니다")
	RoomSaved = two[string, string]("the room for %s is in %s", "%s의 반례를 저장했습니다: %s")
)

// An audit of a folder of cases.
var (
	FaultsCaught = two[int, int]("These cases catch %d of the %d known faults.", "알려진 버그 %[2]d개 중 %[1]d개를 잡아냅니다.")
	FaultsMissed = one[string]("They miss, in at least one form: %s.", "일부 또는 전부를 놓치는 버그: %s")
	FaultsListed = one[string]("They catch: %s.", "잡아내는 버그: %s")
	SlipsCaught  = two[int, int]("They catch %d of the %d slips: robots that are wrong in just one decision.",
		"판단 하나만 틀리는 로봇 %[2]d가지 중 %[1]d가지를 잡아냅니다.")
	SlipsMissed = plain("Those that they miss, by kind:", "놓치는 로봇의 수는 종류별로 다음과 같습니다.")
	SlipHeads   = []Text{
		plain("AT THE START", "시작할 때"), plain("AFTER ADVANCING", "전진한 뒤"), plain("AFTER BACKING UP", "후진한 뒤"), plain("THE ROBOT", "로봇의 잘못"),
	}
	SlipKinds = []Text{
		plain("stops too soon", "너무 일찍 멈춤"),
		plain("backs up with dirt beside it", "더러운 칸을 두고 후진함"),
		plain("goes to the wrong dirty cell", "엉뚱한 더러운 칸으로 감"),
		plain("advances onto a clean cell", "청소한 칸으로 전진함"),
	}
	DecisionsMet = two[int, int]("They hold %d of the robot's %d decisions.", "로봇이 판단하는 상황 %[2]d가지 중 %[1]d가지가 나옵니다.")
	Variety      = two[int, int]("Different sizes: %d. Different answers: %d.", "방의 크기는 %d가지, 정답은 %d가지입니다.")
	ExtremeHeads = []Text{plain("REACHED", "현재 최댓값"), plain("RECORD", "최고 기록"), plain("EXTREME", "항목")}
	AddToClose   = counted("--add closes the gap with %d case.", "--add closes the gap with %d cases.",
		"--add 옵션을 주면 테스트 케이스 %d개를 추가해 부족한 부분을 채웁니다.")
	CaseAdded = one[string]("added %s", "추가함: %s")
)
