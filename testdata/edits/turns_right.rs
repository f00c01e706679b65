// mend: turn-direction
fn main() {
    let mut text = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
    let mut all: Vec<i32> = text.split_whitespace().map(|w| w.parse().unwrap()).collect();
    let mut cells = all.split_off(5);
    let (mut at, mut d, mut turns) = (all[2] * all[1] + all[3], all[4] as usize, 0);
    let step = [-all[1], 1, all[1], -1];
    while cells[at as usize] != 1 {
        cells[at as usize] = 2;
        d = (d + 1) % 4;
        turns += 1;
        if cells[(at + step[d]) as usize] == 0 {
            at += step[d];
            turns = 0;
        } else if turns == 4 {
            at -= step[d];
            turns = 0;
        }
    }
    println!("{}", cells.iter().filter(|&&v| v == 2).count());
}
