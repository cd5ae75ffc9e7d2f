//! Everything that the game says, in each language. A line with a translation missing does not compile.

use crate::text::cut;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    /// The language for a BCP 47 tag such as `zh-CN`, if the game speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match cut(cut(tag, b'-').0, b'_').0.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        }
    }

    pub fn tag(self) -> &'static str {
        ["en", "zh-Hans"][self as usize]
    }

    pub fn say(self, word: Word) -> &'static str {
        TEXT[word as usize][self as usize]
    }

    /// The text before and after the blank in `word`.
    pub fn around(self, word: Word) -> (&'static str, &'static str) {
        let (before, rest) = cut(self.say(word), b'{');
        (before, cut(rest, b'}').1)
    }
}

macro_rules! words {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Word { $($name),* }

        static TEXT: &[[&str; 2]] = &[$([$english, $chinese]),*];
    };
}

words! {
    Title: "Brickfall", "Brickfall";
    Surface: "Brickfall, a falling-block game", "Brickfall 落砖游戏";
    RuleSet: "Rules", "规则";
    Classic: "Classic", "经典";
    Arcade: "Arcade", "街机";
    Next: "Next", "下一个";
    Score: "Score", "得分";
    Lines: "Lines", "行数";
    Mute: "Mute", "静音";
    Pause: "Pause", "暂停";
    Paused: "Paused", "已暂停";
    GameOver: "Game over", "游戏结束";
    FinalScore: "Final score", "最终得分";
    PressToStart: "Press {} to start", "按{}开始游戏";
    PressToResume: "Press {} to resume", "按{}继续游戏";
    PressToRetry: "Press {} to play again", "按{}再玩一局";
    Space: "Space", "空格";
    Move: "Move", "移动";
    Turn: "Turn", "旋转";
    Drop: "Drop", "落下";
    SoftDrop: "Soft drop", "软降";
    HardDrop: "Hard drop", "硬降";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn translations_have_the_same_blanks() {
        for [english, chinese] in TEXT {
            assert!(!chinese.is_empty());
            assert_eq!(
                english.matches("{}").count(),
                chinese.matches("{}").count(),
                "{english}"
            );
        }
    }

    #[test]
    fn tags_pick_a_language_by_their_first_part() {
        let picked = ["zh-CN", "ZH", "en_GB", "fr", ""].map(Language::from_tag);
        assert_eq!(
            picked,
            [
                Some(Language::Chinese),
                Some(Language::Chinese),
                Some(Language::English),
                None,
                None
            ]
        );
    }
}
