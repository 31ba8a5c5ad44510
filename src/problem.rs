//! Everything that can be wrong with what a person wrote. An [`Error`] is a [`Problem`] with its place and [`Advice`].

use std::io;

use crate::Error;
use crate::catalogue::Title;
use crate::rules::{BoardSize, Illegal, Square};
use crate::say::{Bytes, List, Noun};

facts! {
    /// `Worded` is one that has been through serde, which keeps only its words.
    #[allow(dead_code, reason = "some arise only in a browser")]
    pub enum Problem {
        Worded { text: String },
        Illegal { illegal: Illegal },
        NeedsMemory { needed: Bytes, limit: Bytes },
        Hopeless { outlook: String },
        TooBigButFor { error: Box<crate::SolveError>, board: BoardSize },
        OutOfMemory { limit: Bytes },
        Stopped,
        Unplayable,
        TooLarge { what: FileKind, limit: Bytes },
        Toml { cause: String },
        Script { cause: String },
        InPosition { problem: Box<Problem>, position: String },
        WrongType { key: String, expected: Expected },
        NoAnswer { function: String, expected: Expected },
        WrongAnswer { function: String, expected: Expected, given: String },
        UnusableRules { cause: Error },
        NoSuchGame { name: String },
        NotText,
        Undecodable { encoding: String },
        WrongChoice { key: String, word: String },
        LongList { limit: usize },
        DirectionsNeedList,
        TileOrigin,
        ZeroVector,
        BadVector { reach: String },
        KeyTwice { key: String },
        UnknownKey { key: String },
        MissingKey { key: String },
        NeedsOneOf { keys: List<String> },
        KeysClash { key: String, main: String },
        KindCount { limit: usize },
        KeyOfTheGame { key: String },
        RulesClash,
        TooManyDirections { limit: usize },
        StackWithTrail,
        StackWithCaptures,
        StackWithFlips,
        EndlessStack,
        PileWithoutStack,
        PathsClash,
        NotAShape { text: String },
        TurnsWithoutShape,
        TooManyPlaces { limit: usize },
        TooManyShapes,
        ShapeFitsNowhere { kind: String, board: BoardSize },
        FlipIntoItself,
        CountsNothing,
        ShortSpell,
        IdleScript,
        NotForRules { name: String },
        RulesScript { error: Error },
        NoSuchImage { name: String },
        ImageNeedsSquare { name: String, board: BoardSize },
        TooManyPlacements { placements: usize, pieces: usize },
        NewerFormat { format: String },
        TitleLength,
        NoSquareLeft { board: BoardSize },
        SamePlayers,
        NameNotAWord { name: String, limit: usize },
        NameReserved { name: String },
        NeverOnBoard { kind: String },
        NoPlayableSquare { key: String, board: BoardSize },
        MoveNotLegal,
        MoverTwice,
        NotASquare { text: String },
        EmptyPosition,
        OffBoard { square: Square, board: BoardSize },
        Hole { square: Square },
        SharedSquare { square: Square },
        TooManyPieces { limit: usize },
        NoSuchPlayer { name: String },
        NoSuchPiece { name: String },
        BoardLimits { limit: u8 },
        NotABoard { text: String },
        TooManyStarts { limit: usize },
        NoRoomToPlace { board: BoardSize, name: String },
        MisplacedExcept,
        NamesNoSquares { term: String },
        NoSquaresNamed,
        NeedsNumber { word: String },
        OpenComment,
        TooManyTags { limit: usize },
        OpenVariation,
        TooManyMoves { limit: usize },
        MustFollowMove,
        TooDeep { limit: usize },
        EmptyVariation,
        StrayBracket,
        HalfAMove { last: String },
        NoGame,
        TooManyRules { limit: usize },
        NotAMove { text: String },
        OpenTag,
        BadRulesTag,
        TooLongToWrite { limit: Bytes },
        AnimationTooLong { limit: usize },
        AnimationFailed { error: String },
        Signature { function: String, arguments: String },
        ClosureClash,
        ScriptTooSlow { limit: u64 },
        ValueTooLarge { limit: usize },
        CallsTooDeep { limit: usize },
        NoSleep,
        NumberAgainstText { text: String },
        AfterIllegal,
        SwitchOnNumber { subject: String },
        ScriptNotStarted { error: String },
        NothingToCheck,
        NoGrundyValues,
        ClaimsNothing,
        NoPlayer,
        NothingLeft,
        NoStartAccepted,
        WorkFailed,
        WorkerFailed { cause: String },
        WorkerDied,
    }
}

facts! {
    pub enum Advice {
        Worded { text: String },
        DidYouMean { word: String },
        UseOneOf { known: String },
        SaveAsUtf8,
        ForExample { example: String },
        StraightQuotes,
        LeaveOutOrigin,
        UsePass,
        Add { example: String },
        MoveKeyUp,
        RemoveOneRule,
        GiveSupply,
 OneWayOnly,
 ShapeExamples,
 SmallerShapes,
 RulesFunctions,
 SameParities { board: BoardSize },
        Upgrade,
        GiveStart,
        PositionExample,
        NamePieces,
        BoardExample,
        FewerSquares,
        SquaresExample,
        LineNumbers { word: String },
        CloseComment,
        CloseVariation,
        UseBraces,
        MoveExample,
        GameExample,
        Cyrillic { letter: String },
        LetterForDigit { mended: String },
        NumberedSquares,
        MoveOrRemark,
        TagExample,
        MissingValue,
        CountFromOne,
        SwitchOnName,
        WriteAFunction,
        GrundyNeeds,
        EndWithAnswer,
    }
}

facts! {
    /// What a reader had to guess.
    pub enum Note {
        Misnumbered { step: String, written: usize, due: usize },
        Renumbered { step: String, written: usize, due: usize },
        Labels { labels: List<String>, count: usize },
        OddTag { tag: String, oddity: Oddity },
        LegalInView { view: BoardView },
        LegalInGame { game: Title, name: &'static str },
        LegalInBoth { game: Title, name: &'static str, view: BoardView },
        NotUtf8 { encoding: String },
        UnquotedTag { tag: String },
        GuessedStart { piece: Noun, square: Square },
        KeptAsComment { text: String },
        UnknownGame { name: String, game: Title },
        MostlyIllegal { game: Title },
        NoMoves,
        TwoResults { tagged: String, written: String },
        WordsBeforeMove { text: String },
    }
}

facts! {
    pub enum FileKind {
        Games,
        Rules,
        Script,
    }
}

facts! {
    /// What a value should have been.
    pub enum Expected {
        Text,
        Number { least: String, most: String },
        OneOf { words: List<String> },
        Pair,
        Directions,
        Section,
        Flag,
        Truth,
        TruthOrNothing,
        NumberOrNothing,
 WinnerOrNothing { words: List<String> },
 Amount,
    }
}

facts! {
    pub enum Oddity {
        Unfinished,
        Repeated,
        NoBoard,
        NoResult,
    }
}

facts! {
    pub enum BoardView {
        Mirrored,
        Turned,
        Flipped,
    }
}

facts! {
    /// Why a file could not be read or written.
    pub enum Cause {
        Missing,
        Denied,
        ReadOnly,
        Folder,
        Full,
        Newer,
        Faulty { error: Error },
        Other { text: String },
    }
}

impl From<&io::Error> for Cause {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            io::ErrorKind::PermissionDenied => Self::Denied,
            io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            io::ErrorKind::IsADirectory => Self::Folder,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            _ => match error.get_ref().and_then(|inner| inner.downcast_ref::<Error>()) {
                Some(error) => Self::Faulty { error: error.clone() },
                None => Self::Other { text: error.to_string() },
            },
        }
    }
}
