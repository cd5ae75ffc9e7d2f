//! Everything that the game says, in each language. A line with a translation missing does not compile.

macro_rules! words {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Word { $($name),* }

        impl Word {
            pub const COUNT: usize = [$(Self::$name),*].len();
        }

        pub const ENGLISH: &str = concat!($($english, "\n"),*);
        pub const CHINESE: &str = concat!($($chinese, "\n"),*);
    };
}

words! {
    // The bar and the cards
    Title: "Brickfall", "Brickfall";
    Surface: "Brickfall, a falling-block game", "Brickfall 落砖游戏";
    RuleSet: "Rules", "规则";
    Classic: "Classic", "经典";
    Arcade: "Arcade", "街机";
    Modern: "Modern", "现代";
    Mute: "Mute", "静音";
    Menu: "Menu", "菜单";
    Close: "Close", "关闭";
    Next: "Next", "下一个";
    Score: "Score", "得分";
    Lines: "Lines", "行数";
    Level: "Level", "等级";
    Time: "Time", "时间";
    Pace: "Pieces/s", "块/秒";
    Remaining: "To go", "剩余";

    // The mask
    PressToStart: "Press {} to start", "按{}开始游戏";
    PressToResume: "Press {} to resume", "按{}继续游戏";
    PressToRetry: "Press {} to play again", "按{}再来一次";
    TapToStart: "Tap to start", "点按开始游戏";
    TapToResume: "Tap to resume", "点按继续游戏";
    TapToRetry: "Tap to play again", "点按再来一次";
    Started: "Game started", "游戏开始";
    Paused: "Paused", "已暂停";
    Resumed: "Resumed", "继续游戏";
    GameOver: "Game over", "游戏结束";
    Finished: "Finished", "完成";
    FinalScore: "Final score", "最终得分";
    RowsLeft: "Rows to go", "剩余行数";
    NewBest: "New best!", "新纪录！";
    Best: "Best {}", "最佳 {}";
    ChangeMode: "Change mode", "切换模式";
    Mode: "Mode", "模式";

    // Clears
    Single: "Single", "单消";
    Double: "Double", "双消";
    Triple: "Triple", "三消";
    Quad: "Quad", "四消";
    Spin: "T-spin {}", "T 旋 {}";
    MiniSpin: "Mini T-spin {}", "迷你 T 旋 {}";
    BackToBack: "Back-to-back", "背靠背";
    Combo: "Combo {}", "{} 连击";
    PerfectClear: "Perfect clear", "全消";
    LevelReached: "Level {}", "等级 {}";
    Cleared: "{}. Lines: {}", "{}。行数：{}";

    // Modes
    Modes: "Modes", "模式";
    Marathon: "Marathon", "马拉松";
    MarathonGoal: "Endless, and faster every ten lines.", "无尽模式，每消十行加速一次。";
    Sprint: "Sprint", "竞速";
    SprintGoal: "Clear 40 lines as fast as you can.", "以最快速度消除 40 行。";
    Ultra: "Ultra", "限时";
    UltraGoal: "Score all you can in two minutes.", "在两分钟内尽量得分。";
    Dig: "Dig {}", "挖掘 {}";
    DigGoal: "Clear {} rows of garbage.", "消除 {} 行垃圾。";
    Daily: "Daily", "每日竞速";
    DailyGoal: "Today's Sprint: the same pieces for everyone.", "今日竞速，人人方块顺序相同。";
    Practice: "Practice", "练习";
    PracticeGoal: "No gravity and no hurry.", "没有重力，从容练习。";
    StartLevel: "Marathon's starting level", "马拉松起始等级";

    // Controls
    Controls: "Controls", "操作";
    Keyboard: "Keyboard", "键盘";
    Gamepad: "Gamepad", "手柄";
    Device: "Device", "设备";
    Space: "Space", "空格";
    Move: "Move", "移动";
    MoveLeft: "Move left", "左移";
    MoveRight: "Move right", "右移";
    SoftDrop: "Soft drop", "软降";
    Drop: "Drop", "落下";
    HardDrop: "Hard drop", "硬降";
    Turn: "Turn", "旋转";
    TurnBack: "Turn left", "逆时针旋转";
    HalfTurn: "Half turn", "旋转 180°";
    Hold: "Hold", "暂存";
    Pause: "Pause", "暂停";
    Restart: "Restart", "重新开始";
    DragToMove: "Drag to move", "拖动移动";
    TapToTurn: "Tap to turn", "点按旋转";
    FlickToDrop: "Flick down to drop", "下滑落下";
    FlickToHold: "Flick up to hold", "上滑暂存";
    AddKey: "Add a key for {}", "为“{}”添加按键";
    RemoveKey: "Remove {} from {}", "将 {} 从“{}”移除";
    WaitingForKey: "Press it now…", "请按下按键…";
    NoKey: "No key", "未设置";
    Conflict: "Conflict: {} was used for “{}”, and has moved here.", "按键冲突：{} 原本用于“{}”，现已改到此处。";
    ResetKeys: "Reset these keys", "恢复默认按键";
    Das: "DAS: delay before repeat", "DAS：重复前的延迟";
    Arr: "ARR: time between repeats", "ARR：重复的间隔";
    SoftDropSpeed: "Soft drop speed in Modern", "现代规则的软降速度";
    Milliseconds: "{} ms", "{} 毫秒";
    Instant: "Instant", "瞬间";
    Trial: "Try them here", "在这里试一试";
    TrialHelp: "Select this box, then hold your move and drop keys.", "选中此框，再按住移动键或软降键。";

    // Settings
    Settings: "Settings", "设置";
    Music: "Music", "音乐";
    Effects: "Effects", "音效";
    Language: "Language", "语言";
    Automatic: "Auto", "自动";
    English: "English", "English";
    Chinese: "中文", "中文";
    Touch: "Touch", "触屏";
    Both: "Both", "两者";
    Gestures: "Gestures", "手势";
    Buttons: "Buttons", "按钮";
    Ghost: "Ghost piece in Modern", "现代规则显示落点";
    Grid: "Grid", "网格";
    SevenColours: "Seven colours in Classic", "经典规则使用七色";
    ColourBlind: "Colour-blind palette", "色觉友好配色";
    Patterns: "A pattern for each piece", "每种方块带图案";

    // Replays and sharing
    Replays: "Replays", "回放";
    Replay: "Replay", "回放";
    Watch: "Watch the replay", "观看回放";
    NoReplays: "Your recent games will be here.", "最近的对局会显示在这里。";
    Timeline: "Timeline", "时间轴";
    PlayReplay: "Play", "播放";
    PauseReplay: "Pause the replay", "暂停回放";
    Step: "Step", "逐步";
    StepBack: "Step back", "上一步";
    StepForward: "Step forward", "下一步";
    ChangeSpeed: "Speed", "速度";
    Speed: "Speed {}", "速度 {}";
    PlayFromHere: "Play from here", "从这里接着玩";
    Share: "Share", "分享";
    ReplayLink: "Link to the replay", "回放链接";
    Position: "This position as a fumen", "当前局面的 fumen";
    CopyLink: "Copy link", "复制链接";
    CopyFumen: "Copy fumen", "复制 fumen";
    SaveReplay: "Save the replay as a file", "将回放保存为文件";
    Copied: "Copied.", "已复制。";
    CannotCopy: "This page may not copy. Select the text and copy it yourself.", "此页面无法复制，请选中文字后手动复制。";
    PasteHere: "Paste a replay or a fumen", "粘贴回放或 fumen";
    OpenFile: "Open or import a file", "打开或导入文件";
    Export: "Export everything", "导出全部数据";
    Imported: "Imported. Nothing was deleted.", "已导入，原有数据均保留。";
    NotRecognised: "That is not a replay, a fumen or exported data.", "这不是回放、fumen 或导出的数据。";
    CutOff: "That cannot be opened: its end is cut off.", "无法打开：内容被截断。";
    IllegalCharacter: "That cannot be opened: it has an illegal character.", "无法打开：含有非法字符。";
    Damaged: "That cannot be opened: it is damaged.", "无法打开：内容已损坏。";
    Newer: "That cannot be opened: it is from a newer version.", "无法打开：来自更新的版本。";
    TooLarge: "That is too large.", "内容过大。";

    // Practice
    Undo: "Undo", "撤销";
    Redo: "Redo", "重做";
    Edit: "Edit", "编辑";
    Brush: "Brush", "画笔";
    Queue: "Queue: TIO…", "序列：TIO…";
    ClearBoard: "Clear", "清空";
    DragToPaint: "Drag on the well to paint or erase", "在场地上拖动即可绘制或擦除";
    Drill: "Drill", "训练";
    DrillHelp: "Finesse drill: a piece that took too many keys comes back", "极简训练：按键过多的方块会退回重来";
    Faults: "Faults", "极简失误";
    FinesseFaults: "Finesse faults", "极简失误";
    ShortestKeys: "Fewer keys:", "更少的按键：";
    KeepHeld: "{} (keep held)", "{}（按住）";

    // The bot
    Hint: "Hint", "提示";
    HoldFirst: "Hold first", "先暂存";
    Aided: "Aided games set no record.", "借助辅助的对局不计入纪录。";
    Demo: "Watch the bot play", "观看电脑演示";
    PressToTakeOver: "Press {} to take over", "按{}接手";
    TapToTakeOver: "Tap to take over", "点按接手";
    BotFailed: "The bot could not be loaded. Try again.", "电脑玩家加载失败，请重试。";
    Versus: "Versus", "对战";
    VersusGoal: "First to three, against the bot or a friend.", "对战电脑或好友，先胜三局者赢。";
    Opponent: "The bot's level, or a friend", "电脑等级或好友";
    Friend: "Friend", "好友";
    FriendNeeds: "A friend needs a keyboard or a gamepad.", "好友需要使用键盘或手柄。";
    You: "You", "你";
    Bot: "Bot {}", "电脑 {}";
    Player: "Player {}", "玩家 {}";
    YouWin: "You win", "你赢了";
    Wins: "{} wins", "{} 获胜";
    Draw: "A draw", "平局";
    Round: "Round {}", "第 {} 局";
    Rounds: "Round", "局数";
    Match: "Match", "比赛结束";
    Incoming: "Incoming", "来袭";
    PressForRound: "Press {} for the next round", "按{}开始下一局";
    TapForRound: "Tap for the next round", "点按开始下一局";

    // The coach
    Review: "Review", "复盘";
    Reviewing: "The coach is looking…", "教练正在复盘…";
    Cancel: "Cancel", "取消";
    Graph: "How good your position was. 1 is the worst slip.", "局面优劣的变化，1 为最大的失误。";
    Flawless: "The coach found no real mistake. Well played!", "教练没有发现明显失误，打得好！";
    Yours: "Yours", "你的放法";
    Coachs: "The coach's", "教练的放法";
    CoachsHeld: "The coach's, with hold", "教练的放法（先暂存）";
    Mistake: "Piece {} {}.", "第 {} 块{}。";
    TryAgain: "Try again", "再试一次";
    BackToReview: "Back to the review", "返回复盘";
    CoversHole: "covers a hole", "盖出了空洞";
    BlocksWell: "blocks your well", "堵住了消行通道";
    MissedDouble: "missed a T-spin double", "错过了 T 旋双消";
    MissedSpin: "missed a T-spin", "错过了 T 旋";
    MissedQuad: "missed a quad", "错过了四消";
    MissedClear: "missed a clear", "错过了消行";
    TooHigh: "stacks too high", "堆得太高";
    Uneven: "leaves the surface uneven", "让表面更不平整";
    BuriesGap: "buries a gap deeper", "把空隙埋得更深";
    BreaksChain: "breaks back-to-back", "中断了背靠背";
    SpoilsSlot: "spoils a T-slot", "破坏了 T 槽";
    TopsOut: "tops out", "导致堆到顶";

    // Records and storage
    Dismiss: "Dismiss", "知道了";
    StoreFull: "Storage is full, so the oldest games that hold no record were removed.", "存储空间已满，已删除最早的非纪录对局。";
    Records: "Records", "纪录";
    NoRecords: "No records yet. Finish a game to set one.", "还没有纪录，完成一局即可上榜。";
    LineCount: "Lines: {}", "{} 行";
    CannotSave: "This browser cannot save your settings and records. You can still play.", "此浏览器无法保存设置和纪录，但仍可游戏。";
    StoreDamaged: "Some saved data was damaged, and has been kept aside.", "部分存档已损坏，已另行保留。";
    StoreNewer: "Some saved data is from a newer version, and has been kept aside.", "部分存档来自更新的版本，已另行保留。";
}
