/// Logs the subscripts of a watched Rust program, as source.Compiled describes.
fn cleanroom_at<T: std::fmt::Debug>(site: u32, key: T) -> T {
    static LOG: std::sync::Mutex<Option<(std::fs::File, usize)>> = std::sync::Mutex::new(None);
    let mut log = LOG.lock().unwrap();
    let (file, left) = log.get_or_insert_with(|| {
        let bound = std::fs::read_to_string("cleanroom-watch.bound").unwrap().parse().unwrap();
        (std::fs::File::create("cleanroom-watch.log").unwrap(), bound)
    });
    if *left == 0 {
        std::process::exit(1);
    }
    *left -= 1;
    std::io::Write::write_all(file, format!("{} {:.40}\n", site, format!("{:?}", key)).as_bytes()).unwrap();
    key
}
