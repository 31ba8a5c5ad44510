//! The little language for numbers: `2`, `"1..3"`, `"2.."`, `"..4"`, `"odd"` and `"even"`.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Amount {
    /// Both ends are included.
    Between(usize, usize),
    Odd,
    Even,
}

impl Amount {
    pub const ONE: Self = Self::exactly(1);
    pub const SOME: Self = Self::Between(1, usize::MAX);

    pub const fn exactly(number: usize) -> Self {
        Self::Between(number, number)
    }

    /// `None` also for a range that runs backwards.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |digits: &str, if_absent: Option<usize>| match digits.trim() {
            "" => if_absent,
            digits => digits.parse::<u16>().ok().map(usize::from),
        };
        let text = text.trim().to_lowercase().replace('…', "..");
        match (text.as_str(), text.split_once("..")) {
            ("odd", _) => Some(Self::Odd),
            ("even", _) => Some(Self::Even),
            (_, Some((least, most))) => {
                let (least, most) = (number(least, Some(0))?, number(most, Some(usize::MAX))?);
                (least <= most).then_some(Self::Between(least, most))
            }
            (_, None) => number(&text, None).map(Self::exactly),
        }
    }

    pub fn contains(self, number: usize) -> bool {
        match self {
            Self::Between(least, most) => (least..=most).contains(&number),
            Self::Odd => number % 2 == 1,
            Self::Even => number.is_multiple_of(2),
        }
    }

    /// Its numbers from 1 to `most`.
    pub fn up_to(self, most: u8) -> impl Iterator<Item = u8> + Clone {
        (1..=most).filter(move |&number| self.contains(number.into()))
    }
}
