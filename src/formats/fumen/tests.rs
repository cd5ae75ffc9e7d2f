use super::{MAX_BYTES, MAX_PAGES, Page, comment, read, write, write_page};
use crate::engine::{ARCADE, Action, Brick, CLASSIC, Game, Kind, MODERN, Setup, SplitMix64};
use crate::formats::Unreadable;

/// Each fumen with its pages' lines, as written by tests/oracles/fumen-fixtures.js.
fn fixtures() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../../../tests/fixtures/formats/fumen.txt")
        .trim_end()
        .split("\n\n")
        .map(|case| case.split_once('\n').unwrap())
}

fn letters<'a>(kinds: impl IntoIterator<Item = &'a Kind>) -> String {
    kinds.into_iter().map(|kind| kind.letter()).collect()
}

fn line(page: &Page) -> String {
    let piece = page.piece.map_or(String::new(), |piece| {
        let cells = MODERN
            .shape(piece)
            .cells()
            .map(|(x, y)| format!(" {x},{y}"));
        format!("{}{}", piece.kind.letter(), cells.concat())
    });
    let (hold, queue) = (letters(&page.hold), letters(&page.queue));
    format!(
        "{}|{piece}|{hold}|{queue}|{}|",
        page.board.rows().join("/"),
        page.comment
    )
}

/// An empty page with this escaped comment.
fn commented(escaped: &str) -> Page {
    let mut text = String::from("v115@vhAAgW");
    comment::put(&mut text, escaped);
    read(&text).unwrap().remove(0)
}

#[test]
fn every_page_matches_an_independent_codec() {
    for (text, pages) in fixtures() {
        let lines: Vec<_> = read(text).expect(text).iter().map(line).collect();
        assert_eq!(lines.join("\n"), pages, "{text}");
    }
}

#[test]
fn every_pasted_form_opens() {
    assert!(fixtures().any(|(text, _)| text.contains('+')));
    for (text, _) in fixtures() {
        let encoded: String = text.bytes().map(|byte| format!("%{byte:02x}")).collect();
        let wrapped = |text: &str, gap| {
            text.as_bytes()
                .chunks(29)
                .map(|line| str::from_utf8(line).unwrap())
                .collect::<Vec<_>>()
                .join(gap)
        };
        for form in [
            text.replacen('v', "m", 1),
            text.replacen('v', "d", 1),
            text.replacen('v', "D", 1),
            format!("https://example.com/v2/?a=1&d={text}&lang=en#top"),
            format!("https://example.com/#?{text}#top"),
            format!("\u{feff}  {text} \r\n"),
            format!("[{text}]"),
            format!("see ( {text} )."),
            format!("<{text}>"),
            format!("「{text}」"),
            text.replace('?', ""),
            text.replace('+', " "),
            text.replace('+', "%20"),
            wrapped(text, "\r\n"),
            wrapped(text, " \n    "),
            wrapped(&encoded, "\n"),
            encoded.replace('%', "%25"),
        ] {
            assert!(read(&form) == read(text), "{form}");
        }
    }
}

#[test]
fn a_cut_is_reported_unless_it_leaves_whole_pages() {
    for (text, _) in fixtures() {
        let whole = read(text).unwrap();
        for text in [text.to_owned(), text.replace('+', " ")] {
            for end in "v115@".len()..text.len() {
                let cut = text.get(..end).unwrap();
                match read(cut) {
                    Ok(pages) => assert!(whole.starts_with(&pages), "{cut}"),
                    Err(cause) => assert_eq!(cause, Unreadable::CutOff, "{cut}"),
                }
            }
        }
    }
}

const BEFORE: [&str; 8] = [
    "look at this ",
    "100% ",
    "100%\n",
    "5%a",
    "a=b BFR? ",
    "me@example.com ",
    "v105@7eEfEp is old: ",
    "看这个",
];
const AFTER: [&str; 16] = [
    " nice one",
    " -p T",
    "\nnice one\n",
    "\tok",
    " a b c d e f g h",
    " I did it in 3 tries!",
    ", thanks",
    ". Try it",
    "!",
    " is 100% PC",
    " x=1 y=2",
    "?lang=en",
    " BFR?",
    " on YouTube",
    "很好",
    " https://example.com/a",
];

#[test]
fn words_around_a_fumen_do_not_matter() {
    for (text, _) in fixtures() {
        let whole = read(text);
        for before in BEFORE {
            for prefix in ["v", "d"] {
                let form = format!("{before}{}", text.replacen('v', prefix, 1));
                assert!(read(&form) == whole, "{form}");
            }
        }
        for after in AFTER {
            assert!(
                read(&format!("see {text}{after}")) == whole,
                "{text}{after}"
            );
            // A few digits after a space could as well be a word after a cut.
            let spaced = text.replace('+', " ");
            let ends_in_doubt = spaced.rsplit(' ').next().unwrap().len() < 3;
            let pages = read(&format!("{spaced}{after}"));
            assert!(
                pages == whole || ends_in_doubt && pages.is_err(),
                "{spaced}{after}"
            );
        }
    }
}

#[test]
fn words_after_a_cut_never_make_a_page() {
    // Two of these four pages are missing, and the letters of the words would do for them.
    assert!(read("v115@vhDRQJTJJ\nago and so on").is_err());
    for (text, _) in fixtures().step_by(4) {
        let whole = read(text).unwrap();
        for end in "v115@".len()..text.len() {
            for after in AFTER {
                let form = format!("{}{after} ~ and so on", text.get(..end).unwrap());
                for (page, real) in read(&form).unwrap_or_default().iter().zip(&whole) {
                    assert_eq!(
                        (&page.board, page.piece),
                        (&real.board, real.piece),
                        "{form}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_last_run_of_empty_cells_may_be_one_too_long() {
    let rows = |text| read(text).map(|pages| pages[0].board.rows());
    assert_eq!(rows("v115@bhA8TeAgH"), Ok(vec!["G.........".into()]));
    assert_eq!(read("v115@bhA8TeAgH -p T"), read("v115@bhA8SeAgH"));
    // Two too long, one too long in bricks, and one too long over a brick of the page before.
    for text in ["v115@bhA8UeAgH", "v115@bhU8AgH", "v115@chA8ReAgHbhA8TeAgH"] {
        assert_eq!(rows(text), Err(Unreadable::Damaged), "{text}");
    }
}

#[test]
fn a_written_page_reads_back_as_it_was() {
    let unusual = [
        "%u4E2D %uD83E%uDDF1 caf%E9 5%",
        "#Q=[T]()",
        "#Q=[S](J)OI Solve it",
    ]
    .map(commented);
    let pages = fixtures().flat_map(|(text, _)| read(text).unwrap());
    for page in pages.chain(unusual) {
        assert_eq!(read(&write_page(&page)), Ok(vec![page]));
    }
    let long = commented(&"#".repeat(4095));
    assert_eq!(
        *read(&write_page(&long)).unwrap()[0].comment,
        "#".repeat(1365)
    );
}

#[test]
fn each_refusal_names_its_cause() {
    for (text, cause) in [
        ("", Unreadable::Unknown),
        ("vhAAgH", Unreadable::Unknown),
        ("v116@vhAAgH", Unreadable::Newer),
        ("v105@7eEfEp", Unreadable::Older),
        ("see https://example.com/?m105%407eEfEp", Unreadable::Older),
        ("v115@vhBAgH", Unreadable::CutOff),
        ("v115@bhA8 nice one", Unreadable::CutOff),
        ("v115@vhAAgH*hAAgH", Unreadable::IllegalCharacter),
        ("v115@*hAAgH", Unreadable::IllegalCharacter),
        ("v115@vh*AgH", Unreadable::IllegalCharacter),
        ("v115@vhAAg好", Unreadable::IllegalCharacter),
        // A cell below empty, runs past the last cell, unknown flags, and a piece through the wall.
        ("v115@AAuhAgH", Unreadable::Damaged),
        ("v115@AevhAgH", Unreadable::Damaged),
        ("v115@vhAAg/", Unreadable::Damaged),
        ("v115@vhARgH", Unreadable::Damaged),
    ] {
        assert_eq!(read(text).err(), Some(cause), "{text}");
    }
}

#[test]
fn size_pages_and_queues_are_bounded() {
    let pages = |count| read(&format!("v115@{}", "vhAAgH".repeat(count))).map(|pages| pages.len());
    assert_eq!(pages(MAX_PAGES), Ok(MAX_PAGES));
    assert_eq!(pages(MAX_PAGES + 1), Err(Unreadable::TooLarge));
    assert_eq!(read(&" ".repeat(MAX_BYTES + 1)), Err(Unreadable::TooLarge));
    assert_eq!(
        commented(&format!("#Q=[](T){}", "I".repeat(4000)))
            .queue
            .len(),
        1000
    );
}

#[test]
fn junk_is_refused_or_gives_playable_pages() {
    let mut random = SplitMix64::new(1);
    for (text, _) in fixtures() {
        for _ in 0..200 {
            let mut junk: Vec<char> = text.chars().collect();
            for _ in 0..=random.below(3) {
                let at = random.below(junk.len() as u32) as usize;
                junk[at] = char::from(random.below(160) as u8);
            }
            for page in read(&String::from_iter(junk)).unwrap_or_default() {
                assert!(page.board.stack_height() <= 23);
                Game::new(&page.setup(0)).unwrap();
            }
        }
    }
}

#[test]
fn comments_are_unescaped_and_quizzes_split_off() {
    for (escaped, expected) in [
        ("%u4E2D%u6587 %uD83E%uDDF1 caf%E9", "||||中文 🧱 café|"),
        ("%uD83E 5% %u30", "||||\u{fffd} 5% %u30|"),
        ("#Q=[s](t)io zl; Clear it", "||S|TIOZL|Clear it|"),
        ("#Q=[T]()IO Solve this", "||T|IO|Solve this|"),
        ("#Q=[]();#Q=[](L)J;#Q=[](O);end", "|||LJ|end|"),
        ("#Q=[X](T)", "||||#Q=[X](T)|"),
    ] {
        assert_eq!(line(&commented(escaped)), expected);
    }
}

#[test]
fn a_written_position_reopens() {
    let mut random = SplitMix64::new(2);
    for seed in 0..300 {
        let mut setup = Setup::new(&MODERN, seed);
        for _ in 0..random.below(200) {
            let brick = Brick::from_code(random.below(9) as u8);
            setup
                .board
                .set(random.below(10) as i8, random.below(19) as i8, brick);
        }
        let mut game = Game::new(&setup).unwrap();
        if seed % 2 == 0 {
            game.press(Action::Hold, 0);
        }
        let pages = read(&write(&game).unwrap()).unwrap();
        let again = Game::new(&pages[0].setup(0)).unwrap();
        assert_eq!(
            (again.board(), again.piece(), again.hold(), again.next()),
            (game.board(), game.piece(), game.hold(), game.next())
        );
    }
}

#[test]
fn only_what_fits_ten_by_twenty_three_is_written() {
    let written = |setup: &Setup| write(&Game::new(setup).unwrap());
    assert!(
        written(&Setup::new(&CLASSIC, 0))
            .unwrap_err()
            .contains("width")
    );
    assert!(written(&Setup::new(&ARCADE, 0)).is_ok());
    let mut setup = Setup::new(&MODERN, 0);
    setup.board.set(0, 22, Some(Brick::Garbage));
    assert_eq!(
        read(&written(&setup).unwrap()).unwrap()[0].board,
        setup.board
    );
    setup.board.set(0, 23, Some(Brick::Garbage));
    assert!(written(&setup).unwrap_err().contains("y = 22"));
}
