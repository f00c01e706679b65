package message

// A Lapse is something that the judge would have refused in a source that we build all the same.
type Lapse int

// The lapses.
const (
	MissingHeader Lapse = iota
	OtherClass
	NewerLanguage
	ESModule
	NoMain
)

// Lapses has the warning for each, given the name of what is at fault.
var Lapses = map[Lapse]func(string) Text{
	MissingHeader: one[string]("the judge would refuse this: it had no %s, so remove that #include",
		"채점 서버에서는 통과하지 못합니다. 서버에 없는 %s 헤더의 #include를 지우세요"),
	OtherClass: one[string]("the judge would refuse this: it needs a class Main and no package, not %s",
		"채점 서버에서는 통과하지 못합니다. 클래스 이름이 %s입니다. package 선언이 있다면 지우고, 클래스 이름은 Main으로 하세요"),
	NewerLanguage: one[string]("the judge would refuse this: it needs %s, which is newer than the judge's default",
		"채점 서버에서는 통과하지 못합니다. 서버의 기본 버전에 없는 %s 기능을 쓰고 있습니다"),
	NoMain: one[string]("this file has no %s method, so it is at most a part of a solution, and one file has to hold it all",
		"이 파일에는 %s 메서드가 없습니다. 풀이의 일부라면 코드 전체를 파일 하나에 넣어야 합니다"),
	ESModule: one[string]("the judge would refuse this: it is an ES module, so use require in place of %s",
		"채점 서버에서는 통과하지 못합니다. ES 모듈이므로 %s 대신 require를 쓰세요"),
}

// Other warnings.
var (
	RefusesFile = plain("the judge would refuse this: it reads a file, and the judge gave only standard input",
		"채점 서버에서는 통과하지 못합니다. 프로그램이 파일에서 입력을 읽지만 서버는 표준 입력만 줍니다")
	ImportsBeside = two[string, string]("one file is one solution, and this one imports %s from %s beside it: move that code into this file",
		"파일 하나가 풀이 하나인데, 이 파일은 %s 모듈을 옆의 %s 파일에서 불러옵니다. 그 코드를 이 파일로 옮기세요")
	ImportsMissing = one[string]("an import of this file needs %s, which was not found. Delete that import if nothing uses it. "+
		"One file is one solution, so it has to hold all its code but the standard library",
		"이 파일의 import에 필요한 %s 모듈을 찾지 못했습니다. 쓰지 않는 import라면 지우세요. 파일 하나가 풀이 하나이므로 표준 라이브러리 외의 코드는 모두 이 파일에 있어야 합니다")
	WentCold        = one[Text]("every room ran in a fresh process, which is slower: %s", "입력마다 새 프로세스를 띄워 느리게 채점했습니다: %s")
	HostDidNotStart = one[string]("the warm host did not start: %.200q", "재사용할 프로세스를 시작하지 못했습니다: %.200q")
	HostDied        = plain("the warm host died", "재사용하던 프로세스가 종료되었습니다")
	DiffersWarm     = plain("the program behaves differently when kept warm", "프로세스를 재사용하면 프로그램이 다르게 동작합니다")
	CutShort        = one[Text]("the failure is confirmed, but its report was cut short: %s", "반례는 찾았지만 분석을 끝내지 못했습니다: %s")
	LeftBehind      = one[Text]("a scratch folder is left behind: %s", "임시 폴더를 지우지 못했습니다: %s")
)

// Why a solution does not compile, or was not checked.
var (
	CompilerOverran = two[Text, int]("The compiler went past its limits of %s and %d MB.", "컴파일러가 제한(%s, %d MB)을 넘었습니다.")
	Invisible       = two[int, string]("Line %d holds %s, a character that cannot be seen and that often comes with pasted code. Type that line's spaces again.",
		"%d번 줄에 눈에 보이지 않는 %s 문자가 있습니다. 코드를 붙여 넣을 때 흔히 따라오니, 그 줄의 공백을 다시 입력하세요.")
	MicrosoftOnly = two[string, string]("The judge had no %s, which is Visual Studio's own. Use %s.",
		"%s 함수는 Visual Studio 전용이라 채점 서버에 없습니다. %s 함수를 쓰세요.")
	CppAsC = plain("This is C++, and it was compiled as C. End the file's name in .cpp, or give --lang c++.",
		"C++ 코드를 C로 컴파일했습니다. 파일 확장자를 .cpp로 바꾸거나 --lang c++ 옵션을 주세요.")
	OldMain = plain("The judge's Java needs public static void main(String[] args).", "채점 서버의 자바에서는 public static void main(String[] args)여야 합니다.")
	OneFile = two[string, string]("One file is one solution, and %s is declared in %s beside it. Move that class into this file.",
		"파일 하나가 풀이 하나인데, %s 클래스가 옆의 %s 파일에 있습니다. 그 클래스를 이 파일로 옮기세요.")
	OnlyAPart = two[string, string]("This file has no main method, and uses %s from %s beside it. One file is one solution, so its classes belong in that file.",
		"이 파일에는 main 메서드가 없고, 여기서 쓰는 %s 클래스는 옆의 %s 파일에 있습니다. 파일 하나가 풀이 하나이므로 이 파일의 클래스를 그 파일에 넣어야 합니다.")

	NoSuchFile       = plain("no such file or directory", "그런 파일이나 폴더가 없습니다")
	Interrupted      = plain("interrupted", "중단되었습니다")
	LeftAsItIs       = one[string]("interrupted, so %s is left as it is", "중단되어 %s 파일은 그대로 두었습니다")
	PagesLeft        = one[string]("interrupted, so the earlier pages in %s are left as they are", "중단되어 %s 폴더의 기존 페이지는 그대로 두었습니다")
	OurFault         = one[string]("cleanroom itself has a bug: %s", "cleanroom 자체의 버그입니다: %s")
	NotOnPath        = one[string]("%s is not on the PATH", "PATH에서 %s 명령을 찾지 못했습니다")
	DoesNotWork      = two[string, string]("%s does not work: %.200q", "%s 명령이 동작하지 않습니다: %.200q")
	Install          = three[string, string, string]("install %s %s or later (%s)", "%s %s 이상을 설치하세요 (%s)")
	TooOld           = two[string, string]("%s is too old (%s)", "%s의 버전이 너무 낮습니다 (%s)")
	NameOfOurLibrary = one[string]("this machine's C++ library has a name %s where the judge's had none, and it could not be told from the program's: rename it, or check with gcc",
		"채점 서버와 달리 이 컴퓨터의 C++ 라이브러리에는 %s 이름이 이미 있어 프로그램의 이름과 충돌합니다. 이름을 바꾸거나 gcc로 채점하세요")
	HeaderOfGCC = one[string]("the judge had %s, which is gcc's own, and this machine's C++ library does not: check with gcc",
		"%s 헤더는 gcc 전용이라 채점 서버에는 있지만 이 컴퓨터의 C++ 라이브러리에는 없습니다. gcc로 채점하세요")
	ClassLikeAnOption = one[string]("java would take the name of the class %s for an option: rename its package",
		"%s 클래스의 이름을 java 명령이 옵션으로 해석합니다. 패키지 이름을 바꾸세요")
	OnlyAStub       = one[string]("%s is only a stub, with no toolchain behind it", "%s 명령은 설치 안내만 표시할 뿐, 실제 도구는 설치되어 있지 않습니다")
	WithAdvice      = two[Text, Text]("%s: %s", "%s. %s")
	BrokenToolchain = two[Text, Text]("the toolchain cannot build even an empty program: %s\n%s", "컴파일러가 빈 프로그램도 빌드하지 못합니다. %s\n%s")
	CannotStart     = two[string, string]("%s cannot run even an empty program here: %.200q", "이 환경에서는 %s 런타임이 빈 프로그램도 실행하지 못합니다: %.200q")
	Starved         = one[string]("the system refused the runtime a thread or memory: %.200q", "시스템이 런타임에 스레드나 메모리를 주지 않았습니다: %.200q")
	LiftUlimit      = one[int]("lift ulimit -v, which limits the address space to %d MB", "주소 공간을 %d MB로 제한하는 ulimit -v 설정을 해제하세요")
	SourceTooLong   = two[int, int]("the file has %d bytes, and a source may have %d", "파일이 %d바이트입니다. 소스 크기는 최대 %d바이트입니다")
	NotACommand     = one[string]("%s is not an executable file, or not on the PATH: to check a source file, leave out the --",
		"%s: 실행 파일이 아니거나 PATH에 없습니다. 소스 파일을 채점하려면 --를 빼세요")
	TempIsFull  = two[string, Text]("the temporary folder %s is full or cannot be written: %s", "%s 임시 폴더가 가득 찼거나 쓸 수 없는 상태입니다: %s")
	NoSources   = plain("this folder holds no source file of a known language", "이 폴더에는 지원하는 언어의 소스 파일이 없습니다")
	LinkOutside = one[string]("this is a link to %s, outside the folder: name it on its own to check it",
		"폴더 밖의 %s 파일을 가리키는 링크입니다. 채점하려면 따로 지정하세요")
)

// Why a file that may be a submission is not checked, and what to do.
var (
	UnknownExtension = plain("the extension names no known language: use --lang, or give a command after --",
		"확장자로 언어를 알 수 없습니다. --lang으로 지정하거나 -- 뒤에 실행 명령을 쓰세요")
	IsArchive   = plain("this is an archive, but no zip: unpack it, and check the source inside", "zip이 아닌 압축 파일입니다. 압축을 풀고 안의 소스를 채점하세요")
	IsNoOneFile = plain("this is a folder or a zip: name a source in it, as in kim.zip/Main.java", "폴더나 zip 파일입니다. kim.zip/Main.java처럼 그 안의 소스 파일을 지정하세요")
	IsNotebook  = plain("this is a notebook: export its code as a .py file, with jupyter nbconvert --to script",
		"주피터 노트북 파일입니다. jupyter nbconvert --to script 명령으로 코드를 .py 파일로 내보내세요")
	IsDocument = plain("this is a document or a picture: ask for the source file", "문서나 그림 파일입니다. 제출자에게 소스 파일을 요청하세요")
	IsText     = plain("if this text is the source, give it its language's extension, or name it with --lang",
		"이 텍스트가 소스라면 언어에 맞는 확장자를 붙이거나 --lang과 함께 따로 지정하세요")
	IsBuilt         = plain("this is a built program: ask for its source", "빌드된 프로그램입니다. 제출자에게 소스 파일을 요청하세요")
	IsOtherLanguage = plain("cleanroom does not build this language: give the command that runs it after --",
		"cleanroom이 빌드하지 못하는 언어입니다. -- 뒤에 실행 명령을 쓰세요")
	HiddenExtension = two[string, string]("the name hides a source's extension: rename it to %s, or name it with --lang %s",
		"소스 확장자 뒤에 다른 확장자가 붙어 있습니다. 이름을 바꾸거나(%s) --lang %s 옵션과 함께 따로 지정하세요")
	EmptyFolder  = plain("this folder holds no submission: ask for the source file", "이 폴더에는 제출물이 없습니다. 제출자에게 소스 파일을 요청하세요")
	LinkedFolder = plain("this is a link to a folder: name it on its own to check it", "폴더를 가리키는 링크입니다. 채점하려면 따로 지정하세요")
)

// Why a zip, or a file in one, is not read.
var (
	BrokenZip = one[Text]("the zip is damaged, or packed in a way that cannot be read here (%s): unpack it yourself, or ask for another",
		"zip 파일이 손상되었거나 읽을 수 없는 방식으로 압축되었습니다(%s). 직접 압축을 풀거나 제출자에게 다시 요청하세요")
	ZipMethod = one[string]("the zip is compressed with %s, and only Deflate is read: unpack it yourself, and check the folder",
		"zip 파일이 %s 방식으로 압축되어 있습니다. Deflate 방식만 읽을 수 있으니 직접 압축을 풀고 그 폴더를 채점하세요")
	ZipHasPassword    = plain("the zip has a password: unpack it yourself, or ask for one without", "zip 파일에 암호가 걸려 있습니다. 직접 압축을 풀거나 제출자에게 암호 없는 파일을 요청하세요")
	ZipTooManyEntries = one[int]("the zip is past the limit of %d entries: unpack what is to be checked", "zip 파일의 항목 수가 제한(%d개)을 넘습니다. 채점할 파일만 직접 꺼내세요")
	ZipTooManySources = one[int]("the zip is past the limit of %d sources: unpack what is to be checked", "zip 파일의 소스 파일 수가 제한(%d개)을 넘습니다. 채점할 파일만 직접 꺼내세요")
	ZipTooLarge       = one[int]("the zip is past the limit of %d MB: unpack what is to be checked", "zip 파일의 크기가 제한(%d MB)을 넘습니다. 채점할 파일만 직접 꺼내세요")
	ZipTooDeep        = one[int]("the zip is past the limit of %d levels of nesting: unpack what is to be checked", "zip 파일의 중첩 깊이가 제한(%d단계)을 넘습니다. 채점할 파일만 직접 꺼내세요")
)

// Confinement.
var (
	NotConfined = plain("this machine cannot confine solutions fully:", "이 컴퓨터에서는 풀이를 완전히 격리할 수 없습니다:")
	LayersLost  = one[string]("--sandbox require: a run was refused, as the system would not give it these layers: %s",
		"--sandbox require: 시스템이 다음 격리 계층을 허용하지 않아 실행하지 않았습니다: %s")
	WithoutLandlock = plain("without Landlock, a solution can read and write your files", "Landlock이 없어 풀이가 내 파일을 읽고 쓸 수 있습니다")
	WithoutSeccomp  = plain("without seccomp, a solution can use the network and change the modes of your files",
		"seccomp가 없어 풀이가 네트워크를 쓰고 파일 권한을 바꿀 수 있습니다")
	WithoutNamespaces = plain("without namespaces, a solution can see your other processes, and on most kernels signal them",
		"네임스페이스가 없어 풀이가 다른 프로세스를 볼 수 있고, 대부분의 커널에서는 시그널도 보낼 수 있습니다")
)

// Progress.
var (
	Building      = plain("building", "빌드 중")
	RoomsPassed   = one[int]("checking: %d rooms passed", "채점 중: 테스트 케이스 %d개 통과")
	Confirming    = plain("confirming a failure", "반례를 확인하는 중")
	Shrinking     = plain("shrinking the room", "반례를 줄이는 중")
	Diagnosing    = plain("diagnosing", "원인을 찾는 중")
	Scoring       = plain("scoring", "점수를 매기는 중")
	WaitingOut    = two[int, int]("scoring: %d of %d slow rooms have had the full time limit", "점수를 매기는 중: 느린 테스트 케이스 %[2]d개 중 %[1]d개를 제한 시간까지 실행함")
	SolutionsDone = two[int, int]("checking: %d of %d solutions done", "채점 중: 풀이 %[2]d개 중 %[1]d개 완료")
)

// The list of toolchains.
var (
	HeadLanguage   = plain("LANGUAGE", "언어")
	HeadToolchain  = plain("TOOLCHAIN", "컴파일러 또는 인터프리터")
	HeadProtection = plain("PROTECTION", "격리 기능")
	HeadState      = plain("STATE", "상태")
	InForce        = plain("in force", "사용 중")
	Missing        = one[Text]("missing: %s", "사용 불가: %s")
)

// What is wrong with a command line, or with a file on it.
var (
	NeedsASolution = plain("check needs a file, a folder, or a command after --", "채점할 파일이나 폴더를 지정하거나, -- 뒤에 실행 명령을 쓰세요")
	FilesOrCommand = plain("check takes files or a command after --, not both", "파일과 -- 뒤의 실행 명령은 함께 지정할 수 없습니다")
	PasteASource   = plain("paste the source, then press Ctrl-D (on Windows, Ctrl-Z and Enter)",
		"소스를 붙여 넣고 Ctrl-D를 누르세요 (Windows에서는 Ctrl-Z를 누른 뒤 Enter)")
	PastedNeedsLanguage = plain("a source on standard input has no extension, so name its language, as in --lang python",
		"표준 입력으로 받는 소스에는 확장자가 없으므로 --lang python처럼 언어를 지정하세요")
	PastedAlone = plain("a source on standard input is checked alone: give no other solution beside -",
		"표준 입력으로 받는 소스는 하나만 따로 채점합니다. - 외의 풀이는 함께 지정할 수 없습니다")
	NothingPasted = plain("it is empty, and a source was due", "소스가 있어야 하는데 비어 있습니다")
	PastedTooLong = one[int]("a source may have at most %d bytes", "소스 크기는 최대 %d바이트입니다")
	StandardInput = plain("standard input", "표준 입력")
	NoSuchFolder  = plain("there is no such folder", "그런 폴더가 없습니다")
	denied        = plain("permission denied", "접근 권한이 없습니다")
	isAFolder     = plain("is a directory", "파일이 아니라 폴더입니다")
)
