//! What a player does to a tab.

use super::{Screen, Tab};
use brickfall::engine::{Millis, SplitMix64};
use brickfall::internals::{Command, Handler, Key, Pointer, Reading, SCREENS, Target};

/// `<`, `>`, `^` and `v` are the arrows, `_` is Space, and a capital is its own key.
fn code_of(name: &str) -> String {
    match name {
        "<" => "ArrowLeft".into(),
        ">" => "ArrowRight".into(),
        "^" => "ArrowUp".into(),
        "v" => "ArrowDown".into(),
        "_" => "Space".into(),
        letter if letter.len() == 1 => format!("Key{letter}"),
        code => code.into(),
    }
}

/// `value` is what the control holds, if it is a field.
fn command_of(handler: &Handler, value: &str) -> Option<Command> {
    match handler {
        Handler::Input(field) => field.command(value),
        button => button.command(),
    }
}

impl Tab {
    /// A keydown on the game, which `adjust` can alter. Returns whether the game took it from the browser.
    pub fn key_event(&mut self, name: &str, adjust: impl FnOnce(&mut Key)) -> bool {
        let code = code_of(name);
        let mut key = Key {
            code: &code,
            text: code.strip_prefix("Key").unwrap_or_default(),
            repeat: false,
            shift: false,
            ctrl: false,
            alt: false,
            meta: false,
            target: Target::Game,
        };
        adjust(&mut key);
        self.act(|app| app.key_down(key))
    }

    pub fn key_down(&mut self, name: &str) {
        self.key_event(name, |_| {});
    }

    pub fn key_up(&mut self, name: &str) {
        self.key_up_after(0, name);
    }

    /// The release is the first that the app hears of the time. Returns whether the page is to be brought up to date.
    pub fn key_up_after(&mut self, time: Millis, name: &str) -> bool {
        let now = self.pass(time);
        self.act(|app| app.key_up(code_of(name), now))
    }

    /// Taps keys, named with spaces between, at one instant.
    pub fn keys(&mut self, names: &str) {
        for name in names.split_whitespace() {
            self.key_down(name);
            self.key_up(name);
        }
    }

    /// Hard-drops this many pieces, spread across the well.
    pub fn drop_pieces(&mut self, count: usize) {
        for moves in ["< < < <", "> > > >", ""].into_iter().cycle().take(count) {
            self.wait(100);
            self.keys(&format!("{moves} _"));
        }
    }

    /// Hard-drops in the middle until the game or the round ends, and waits until its result takes keys.
    pub fn top_out(&mut self) {
        while self.phase() != "over" {
            self.keys("_");
            self.wait(100);
        }
        self.wait(1500);
    }

    pub fn can_use(&self, name: &str) -> bool {
        self.screen()
            .controls()
            .iter()
            .any(|control| control.name() == name)
    }

    /// The first control of this name that can be used.
    #[track_caller]
    pub fn control(&self, name: &str) -> Screen {
        let screen = self.screen();
        let controls = screen.controls();
        let names: Vec<_> = controls.iter().map(|control| control.name()).collect();
        let Some(index) = names.iter().position(|&found| found == name) else {
            panic!("no {name:?} among {names:?}");
        };
        controls[index].clone()
    }

    /// Clicks controls in turn, named with ` > ` between.
    #[track_caller]
    pub fn click(&mut self, names: &str) {
        for name in names.split(" > ") {
            self.fill(name, "");
        }
    }

    /// Types into a field and leaves it, or moves a slider.
    #[track_caller]
    pub fn fill(&mut self, name: &str, value: &str) {
        self.type_in(name, &[value]);
    }

    /// Has a field hold each of these texts in turn, and leaves it.
    #[track_caller]
    pub fn type_in(&mut self, name: &str, texts: &[&str]) {
        let handler = self.control(name).handler().cloned().unwrap();
        for command in texts.iter().filter_map(|text| command_of(&handler, text)) {
            self.command(command);
        }
        if let Handler::Input(field) = handler
            && let Some(command) = field.on_leaving()
        {
            self.command(command);
        }
    }

    /// Sets Marathon's starting level on the home screen, which must be open.
    pub fn set_start_level(&mut self, level: u8) {
        while self.app.scene().context.settings().start_level != level {
            self.click("Start a level higher");
        }
    }

    /// The browser's Back button for -1, and Forward for 1.
    pub fn go(&mut self, steps: isize) {
        self.entries = self
            .entries
            .checked_add_signed(steps)
            .expect("the page was left");
        self.set_attribute(SCREENS, Some(&self.entries.to_string()));
    }

    pub fn paste(&mut self, text: &str) {
        self.command(Command::OpenText(text.into(), None));
    }

    /// Drags a finger through the middles of these cells of the left well, taking `time` over each step.
    pub fn stroke(&mut self, cells: &[(i32, i32)], time: Millis) {
        let layout = self.app.scene().left_layout();
        let finger = |&(x, y): &(i32, i32)| {
            let square = layout.square(x, y);
            Pointer {
                id: 1,
                x: square.x + layout.cell / 2,
                y: square.y + layout.cell / 2,
                is_finger: true,
            }
        };
        self.act(|app| app.pointer_down(finger(&cells[0]), None));
        for cell in &cells[1..] {
            self.wait(time);
            self.act(|app| app.pointer_move(finger(cell)));
        }
        self.act(|app| app.pointer_up(finger(cells.last().unwrap()), false));
    }

    /// Uses one of the controls on show, holds a key for a while, and draws the result.
    pub fn wander(&mut self, random: &mut SplitMix64) {
        const KEYS: [&str; 12] = [
            "<", ">", "^", "v", "_", "_", "Z", "C", "U", "H", "Enter", "Escape",
        ];
        let screen = self.screen();
        let controls = screen.controls();
        // The later of two draws, because the bar comes first and its buttons leave what was opened.
        let count = controls.len() as u32;
        let handler = controls[random.below(count).max(random.below(count)) as usize]
            .handler()
            .unwrap();
        if let Some(command) = command_of(handler, &random.below(20_000).to_string()) {
            self.command(command);
        }
        let key = KEYS[random.below(KEYS.len() as u32) as usize];
        self.key_down(key);
        self.stall(random.below(900).into());
        self.key_up(key);
        self.app.scene().pictures();
    }

    /// Presses and releases a button of one of `count` pads, and waits until another press would be no bounce.
    pub fn pad_tap(&mut self, slot: usize, count: usize, button: u32) {
        for buttons in [1 << button, 0] {
            let mut pads = vec![Some(Reading::default()); count];
            pads[slot] = Some(Reading {
                buttons,
                ..Reading::default()
            });
            self.act(|app| app.read_pads(&pads, true));
        }
        self.wait(50);
    }
}
