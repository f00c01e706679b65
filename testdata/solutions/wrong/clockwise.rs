// expect: wrong-answer left-then-clockwise; breaks turn
fn main() {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let mut all: Vec<i32> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();
    let mut cells = all.split_off(5);
    let (m, mut d) = (all[1], all[4] as usize);
    let (mut at, step) = (all[2] * m + all[3], [-m, 1, m, -1]);
    while cells[at as usize] != 1 {
        cells[at as usize] = 2;
        match (3..7).map(|k| (d + k) % 4).find(|&w| cells[(at + step[w]) as usize] == 0) {
            Some(way) => {
                d = way;
                at += step[d];
            }
            None => at -= step[d],
        }
    }
    println!("{}", cells.iter().filter(|&&v| v == 2).count());
}
