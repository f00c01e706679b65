package message

// Faults describes each known wrong robot, by its ID, and says what to do about it.
var Faults = map[string]Text{
	"east-west-swapped": plain(
		"Your program behaves like a robot that has east and west swapped. Look at the step that you take for each heading: d = 1 is east, column + 1.",
		"동쪽과 서쪽이 뒤바뀐 로봇처럼 동작합니다. 방향마다 어느 쪽으로 움직이는지 확인하세요. d = 1은 동쪽이고, 열이 1 늘어납니다."),
	"turns-right": plain(
		"Your program behaves like a robot that turns right instead of left. A left turn is (d + 3) %% 4.",
		"왼쪽이 아니라 오른쪽으로 회전하는 로봇처럼 동작합니다. 왼쪽 회전은 (d + 3) %% 4입니다."),
	"looks-ahead-first": plain(
		"Your program behaves like a robot that looks ahead before it turns. Turn left first, then look: the cell ahead comes last.",
		"회전하기 전에 앞쪽 칸부터 확인하는 로봇처럼 동작합니다. 먼저 왼쪽으로 회전한 다음 확인하세요. 원래의 앞쪽 칸은 맨 마지막에 확인해야 합니다."),
	"fixed-order": plain(
		"Your program behaves like a robot that tries its neighbours in a fixed order, whatever its heading. Start from the left of the current heading.",
		"바라보는 방향과 상관없이 늘 같은 순서로 주변 칸을 확인하는 로봇처럼 동작합니다. 현재 방향의 왼쪽부터 확인하세요."),
	"never-reverses": plain(
		"Your program behaves like a robot that will not reverse over cells that it has cleaned. Only a wall ends the walk: mark clean cells differently from walls, and back up over them.",
		"청소한 칸으로는 후진하지 않는 로봇처럼 동작합니다. 규칙대로면 뒤쪽 칸이 벽일 때만 멈춰야 합니다. 청소한 칸을 벽과 다른 값으로 기록하고, 청소한 칸으로도 후진하게 하세요."),
	"flood-fill": plain(
		"Your program behaves like a robot that cleans all that it can reach, as a flood fill does. The rules follow one path, and stop for good when a wall is behind.",
		"갈 수 있는 칸을 모두 청소하는 로봇처럼 동작합니다. 규칙대로면 경로는 하나뿐이고, 뒤쪽 칸이 벽이라 후진할 수 없으면 완전히 멈춰야 합니다."),
	"never-marks-clean": plain(
		"Your program behaves like a robot that never marks a cell as clean. Record each cleaned cell.",
		"청소한 칸을 기록하지 않는 로봇처럼 동작합니다. 칸을 청소할 때마다 배열에 기록하세요."),
	"never-moves": plain(
		"Your program behaves like a robot that turns towards dirt but never moves onto it. Assign the new row and column to the robot's position.",
		"청소할 칸 쪽으로 회전만 하고 전진하지 않는 로봇처럼 동작합니다. 새 행과 열을 로봇의 위치에 대입하세요."),
	"counts-clean-again": plain(
		"Your program behaves like a robot that counts a cell again that it has already cleaned. Count a cell only if it is still dirty.",
		"이미 청소한 칸을 다시 세는 로봇처럼 동작합니다. 아직 청소하지 않은 칸일 때만 세세요."),
	"turn-counter-kept": plain(
		"Your program behaves like a robot that does not reset its count of turns after a move. Reversing takes four fruitless turns in a row: set the counter to 0 after every move, forward or back.",
		"이동한 뒤에 회전 횟수를 초기화하지 않는 로봇처럼 동작합니다. 규칙대로면 네 방향 모두 청소할 칸이 없을 때만 후진해야 합니다. 전진이든 후진이든 이동할 때마다 회전 횟수를 0으로 되돌리세요."),
	"turn-counter-always-reset": plain(
		"Your program behaves like a robot that resets its count of turns on every pass, and so spins for ever. Keep the counter outside the loop, and reset it only after a move.",
		"반복할 때마다 회전 횟수를 초기화해서 제자리에서 끝없이 도는 로봇처럼 동작합니다. 회전 횟수는 반복문 밖에 두고, 이동한 뒤에만 초기화하세요."),
	"heading-not-updated": plain(
		"Your program behaves like a robot that never updates its heading. When the robot moves forward, the direction of that move becomes its heading.",
		"방향을 갱신하지 않는 로봇처럼 동작합니다. 전진할 때는 이동한 방향이 로봇의 새 방향이 되어야 합니다."),
	"turns-pile-up": plain(
		"Your program behaves like a robot that adds the loop index to a heading that has already turned. Either turn d by one on each pass, or offset the original d by the index, not both.",
		"이미 회전한 방향에 반복 변수를 또 더하는 로봇처럼 동작합니다. d를 매번 90도씩 돌리거나 원래의 d에 반복 변수를 더하거나, 둘 중 하나만 하세요."),
	"one-turn-only": plain(
		"Your program behaves like a robot that gives up after one turn. Try all four neighbours before reversing or stopping.",
		"한 번만 회전해 보고 포기하는 로봇처럼 동작합니다. 후진하거나 멈추기 전에 주변 네 칸을 모두 확인하세요."),
	"three-turns-only": plain(
		"Your program behaves like a robot that gives up after three turns. The fourth turn looks at the cell ahead, and restores the heading.",
		"세 번만 회전해 보고 포기하는 로봇처럼 동작합니다. 규칙대로면 네 번째 회전까지 해서 원래의 앞쪽 칸을 확인하고, 방향도 원래대로 돌아와야 합니다."),
	"left-then-clockwise": plain(
		"Your program behaves like a robot that looks left first but then goes round clockwise. The order is left, behind, right, ahead.",
		"왼쪽을 먼저 본 다음 시계 방향으로 도는 로봇처럼 동작합니다. 규칙대로면 왼쪽, 뒤쪽, 오른쪽, 앞쪽 순서로 확인해야 합니다."),
	"reverse-tests-front": plain(
		"Your program behaves like a robot that tests the cell in front when it should test the one behind. To reach the cell behind, either subtract the step of d or add that of (d + 2) %% 4.",
		"뒤쪽 칸을 확인해야 할 때 앞쪽 칸을 확인하는 로봇처럼 동작합니다. 뒤쪽 칸은 d 방향의 변화량을 빼거나 (d + 2) %% 4 방향의 변화량을 더하거나, 둘 중 하나로만 구하세요."),
	"turns-round-to-reverse": plain(
		"Your program behaves like a robot that turns round to reverse. Move backwards but keep the heading.",
		"후진할 때 뒤로 돌아서는 로봇처럼 동작합니다. 바라보는 방향은 그대로 두고 뒤로만 이동하세요."),
	"reverses-on-the-spot": plain(
		"Your program behaves like a robot that decides to reverse but stays where it is. Assign the cell behind to the robot's position.",
		"후진하기로 하고도 제자리에 머무는 로봇처럼 동작합니다. 뒤쪽 칸을 로봇의 위치에 대입하세요."),
	"reverses-sideways": plain(
		"Your program behaves like a robot that steps sideways instead of backwards. The cell behind lies in direction (d + 2) %% 4.",
		"뒤가 아니라 옆으로 물러나는 로봇처럼 동작합니다. 뒤쪽 칸의 방향은 (d + 2) %% 4입니다."),
	"extra-turn-before-reverse": plain(
		"Your program behaves like a robot that faces the wrong way after a fruitless search. Four turns leave the heading as it was: reverse from that heading.",
		"주변을 모두 확인한 뒤 엉뚱한 방향을 바라보는 로봇처럼 동작합니다. 네 번 회전하면 원래 방향으로 돌아옵니다. 그 방향을 유지한 채 후진하세요."),
	"reverses-once": plain(
		"Your program behaves like a robot that stops rather than reverse twice in a row. After a reverse, go back to looking, and reverse again as often as needed.",
		"두 번 연속으로는 후진하지 않고 멈추는 로봇처럼 동작합니다. 후진한 뒤에는 다시 주변을 확인하고, 필요한 만큼 계속 후진하세요."),
	"reverses-to-wall": plain(
		"Your program behaves like a robot that reverses all the way to the wall without looking round. Back up one cell, then examine the neighbours again.",
		"주변을 확인하지 않고 벽까지 쭉 후진하는 로봇처럼 동작합니다. 한 칸만 후진한 다음 주변 네 칸을 다시 확인하세요."),
	"reverses-through-walls": plain(
		"Your program behaves like a robot that reverses through walls. Stop when the cell behind is a wall, not only at the edge of the grid.",
		"벽을 뚫고 후진하는 로봇처럼 동작합니다. 방의 끝에서만이 아니라, 뒤쪽 칸이 벽이면 멈추세요."),
	"stops-too-soon": plain(
		"Your program behaves like a robot that stops whenever a wall is behind it, even with dirt beside it. Look behind only after all four neighbours have failed.",
		"청소할 칸이 옆에 있어도 뒤쪽 칸이 벽이면 멈추는 로봇처럼 동작합니다. 주변 4칸 중 청소되지 않은 빈 칸이 없을 때만 뒤쪽 칸을 확인하세요."),
	"ignores-walls": plain(
		"Your program behaves like a robot that moves forward without testing for walls. A cell is dirty only if it is floor and not yet cleaned.",
		"벽인지 확인하지 않고 전진하는 로봇처럼 동작합니다. 벽이 아니고 아직 청소하지 않은 칸으로만 전진하세요."),
	"wall-floor-inverted": plain(
		"Your program behaves like a robot that takes walls for floor and floor for walls. 0 is floor and 1 is wall.",
		"벽과 빈 칸을 반대로 해석하는 로봇처럼 동작합니다. 0이 빈 칸이고 1이 벽입니다."),
	"start-not-marked": plain(
		"Your program behaves like a robot that counts its starting cell without marking it. Mark the start as clean too.",
		"시작 칸을 세기만 하고 청소 처리는 하지 않는 로봇처럼 동작합니다. 시작 칸도 청소한 칸으로 기록하세요."),
	"start-not-counted": plain(
		"Your program behaves like a robot that counts one cell too few. The starting cell is cleaned, and counts.",
		"한 칸을 덜 세는 로봇처럼 동작합니다. 시작 칸도 청소하므로 세어야 합니다."),
	"start-counted-twice": plain(
		"Your program behaves like a robot that counts one cell too many. If the loop counts the starting cell, start the count at 0.",
		"한 칸을 더 세는 로봇처럼 동작합니다. 반복문 안에서 시작 칸을 센다면 0부터 세기 시작하세요."),
	"start-not-cleaned": plain(
		"Your program behaves like a robot that leaves its starting cell dirty. Clean the cell under the robot before looking round.",
		"시작 칸을 청소하지 않는 로봇처럼 동작합니다. 주변을 확인하기 전에 현재 칸부터 청소하세요."),
	"counts-all-floor": plain(
		"Your program behaves like a robot that counts every floor cell, reached or not. Count only the cells that the robot cleans.",
		"가 보지 않은 칸까지 빈 칸을 모두 세는 로봇처럼 동작합니다. 로봇이 청소한 칸만 세세요."),
	"north-south-swapped": plain(
		"Your program behaves like a robot that has north and south swapped. Look at the step that you take for each heading: d = 0 is north, row - 1.",
		"북쪽과 남쪽이 뒤바뀐 로봇처럼 동작합니다. 방향마다 어느 쪽으로 움직이는지 확인하세요. d = 0은 북쪽이고, 행이 1 줄어듭니다."),
	"offsets-transposed": plain(
		"Your program behaves like a robot that adds the row offset to the column, and the column offset to the row. Look at which of your two direction arrays goes with the row.",
		"행의 변화량을 열에, 열의 변화량을 행에 더하는 로봇처럼 동작합니다. 두 방향 배열 중 어느 쪽이 행인지 확인하세요."),
	"row-column-swapped": plain(
		"Your program behaves like a robot that indexes the grid by column and then row. r is the row, and the first index.",
		"배열을 열, 행 순서로 인덱싱하는 로봇처럼 동작합니다. r은 행이고, 첫 번째 인덱스입니다."),
	"start-swapped": plain(
		"Your program behaves like a robot that reads its start as column and then row. The second line is r c d: the row comes first.",
		"시작 위치를 열, 행 순서로 읽는 로봇처럼 동작합니다. 둘째 줄은 r c d이고, 행이 먼저 나옵니다."),
	"one-based-start": plain(
		"Your program behaves like a robot that starts in the wrong cell, one row and one column away from (r, c). r and c count from 0, border included: shift them by as much as you shift the grid, and no more.",
		"(r, c)에서 행과 열이 하나씩 어긋난 칸에서 시작하는 로봇처럼 동작합니다. r과 c는 테두리를 포함해 0부터 셉니다. 배열의 인덱스에 더한 값이 있다면 r과 c에도 같은 값만 더하세요."),
	"n-m-mixed-up": plain(
		"Your program behaves like a robot that has N and M mixed up. N is the number of rows and M of columns: look at your input loops and bounds checks.",
		"N과 M을 혼동하는 로봇처럼 동작합니다. N은 행의 수, M은 열의 수입니다. 입력 반복문과 범위 검사를 확인하세요."),
	"bounds-too-tight": plain(
		"Your program behaves like a robot that never enters the last interior row or column. The floor runs to row N - 2 and column M - 2, inclusive.",
		"테두리 바로 안쪽의 마지막 행이나 열에 들어가지 않는 로봇처럼 동작합니다. 빈 칸은 N - 2번 행과 M - 2번 열까지 있을 수 있습니다."),
	"heading-east-west-misread": plain(
		"Your program behaves like a robot that starts facing west for d = 1 and east for d = 3. The input numbers headings clockwise: convert d if your table runs the other way.",
		"d = 1이면 서쪽, d = 3이면 동쪽을 보고 시작하는 로봇처럼 동작합니다. 입력의 방향 번호는 시계 방향입니다. 방향 배열이 반시계 방향이라면 d를 변환하세요."),
	"heading-north-south-misread": plain(
		"Your program behaves like a robot that starts facing south for d = 0 and north for d = 2. d = 0 is north, towards row 0.",
		"d = 0이면 남쪽, d = 2이면 북쪽을 보고 시작하는 로봇처럼 동작합니다. d = 0은 북쪽, 곧 0번 행 쪽입니다."),
	"heading-shifted": plain(
		"Your program behaves like a robot that starts turned away from the heading that it is given. Your direction table must start at north, and the robot must not turn before its first look.",
		"입력과 다른 방향을 보고 시작하는 로봇처럼 동작합니다. 방향 배열은 북쪽부터 시작해야 하고, 처음 확인하기 전에 따로 회전하면 안 됩니다."),
	"heading-ignored": plain(
		"Your program behaves like a robot that always starts facing north. Use d from the input, and check that nothing overwrites it.",
		"항상 북쪽을 보고 시작하는 로봇처럼 동작합니다. 입력으로 받은 d를 쓰고, 그 값을 덮어쓰는 곳이 없는지 확인하세요."),
	"direction-order": plain(
		"Your program behaves like a robot that has its directions in the wrong order. Your direction table must run north, east, south, west.",
		"방향의 순서가 틀린 로봇처럼 동작합니다. 방향 배열은 북, 동, 남, 서 순서여야 합니다."),
	"offset-typo": plain(
		"Your program behaves like a robot that has one wrong entry in its direction table. The row offsets are -1, 0, 1, 0 and the column offsets 0, 1, 0, -1.",
		"방향 배열의 값 하나가 틀린 로봇처럼 동작합니다. 행의 변화량은 -1, 0, 1, 0이고 열의 변화량은 0, 1, 0, -1입니다."),
	"reverses-two-cells": plain(
		"Your program behaves like a robot that reverses two cells at a time. Back up one cell: check that the step is not taken twice, once for the test and once for the move.",
		"한 번에 두 칸씩 후진하는 로봇처럼 동작합니다. 한 칸만 후진하세요. 확인할 때와 이동할 때 두 번 움직이지 않는지 살펴보세요."),
	"reverse-table-typo": plain(
		"Your program behaves like a robot that reverses in the wrong direction for some headings. Look at the table or the branches that you use for reversing: each must be the opposite of its heading.",
		"일부 방향에서 엉뚱한 쪽으로 후진하는 로봇처럼 동작합니다. 후진에 쓰는 배열이나 분기를 확인하세요. 모두 바라보는 방향의 반대여야 합니다."),
	"heading-below-zero": plain(
		"Your program behaves like a robot that lets its heading sink below zero, and crashes there. Turn left with (d + 3) %% 4, which never goes negative.",
		"방향 값이 음수가 되어 비정상 종료하는 로봇처럼 동작합니다. 왼쪽 회전은 음수가 나오지 않는 (d + 3) %% 4로 계산하세요."),
	"aliased-rows": plain(
		"Your program behaves like a robot that marks a whole column when it marks one cell. Give each row an array of its own.",
		"한 칸을 청소 처리하면 그 열 전체가 함께 처리되는 로봇처럼 동작합니다. 행마다 배열을 따로 만드세요."),
}
