//! The player's good moves, from which some can be struck out for as long as the start stays won.

/// A position in which the player has to choose.
#[derive(Default)]
pub struct Choice {
    pub ways: Vec<usize>,
    /// The replies that the opponent can bring it about from.
    pub after: Vec<usize>,
}

/// A position in which the opponent is to move. The first one stands for the start of the game.
#[derive(Default)]
pub struct Reply {
    pub choices: Vec<usize>,
    pub ways_in: Vec<usize>,
}

/// A move, from a choice to a reply.
#[derive(Clone, Copy)]
pub struct Way {
    pub from: usize,
    pub to: usize,
}

#[derive(Default)]
pub struct Net {
    pub choices: Vec<Choice>,
    pub replies: Vec<Reply>,
    pub ways: Vec<Way>,
}

/// What is left of a net. A way is closed once the opponent could answer it with a choice that has no way left.
#[derive(Clone)]
pub struct Open<'a> {
    net: &'a Net,
    is_open: Vec<bool>,
    ways_left: Vec<u32>,
    /// Counts the steps taken, for the caller's limit.
    pub work: usize,
}

impl<'a> Open<'a> {
    /// `None` if the start is lost already.
    pub fn new(net: &'a Net) -> Option<Self> {
        let ways_left = net.choices.iter().map(|choice| choice.ways.len() as u32).collect();
        let mut open = Self { net, is_open: vec![true; net.ways.len()], ways_left, work: 0 };
        let lost =
            net.choices.iter().filter(|choice| choice.ways.is_empty()).flat_map(|choice| &choice.after);
        let ways_in = lost.clone().flat_map(|&reply| net.replies[reply].ways_in.iter().copied());
        (lost.clone().all(|&reply| reply != 0) && open.close(ways_in)).then_some(open)
    }

    /// Closes the ways and all that depends on them. If that loses the start, it changes nothing and says so.
    pub fn close(&mut self, ways: impl Iterator<Item = usize>) -> bool {
        let mut pending: Vec<_> = ways.filter(|&way| self.is_open[way]).collect();
        let mut closed = Vec::new();
        while let Some(way) = pending.pop() {
            self.work += 1;
            if !std::mem::replace(&mut self.is_open[way], false) {
                continue;
            }
            closed.push(way);
            let choice = self.net.ways[way].from;
            self.ways_left[choice] -= 1;
            if self.ways_left[choice] > 0 {
                continue;
            }
            for &reply in &self.net.choices[choice].after {
                if reply == 0 {
                    for way in closed {
                        self.is_open[way] = true;
                        self.ways_left[self.net.ways[way].from] += 1;
                    }
                    return false;
                }
                self.work += self.net.replies[reply].ways_in.len();
                pending.extend(self.net.replies[reply].ways_in.iter().filter(|&&way| self.is_open[way]));
            }
        }
        true
    }

    pub fn is_open(&self, way: usize) -> bool {
        self.is_open[way]
    }

    /// The open ways that a game can come to, the earliest first.
    pub fn reached(&self) -> Vec<usize> {
        let mut is_met = vec![false; self.net.choices.len()];
        let (mut ways, mut next, mut reply) = (Vec::new(), 0, Some(0));
        while let Some(at) = reply {
            for &choice in &self.net.replies[at].choices {
                if !std::mem::replace(&mut is_met[choice], true) {
                    ways.extend(self.net.choices[choice].ways.iter().filter(|&&way| self.is_open[way]));
                }
            }
            reply = ways.get(next).map(|&way: &usize| self.net.ways[way].to);
            next += 1;
        }
        ways
    }
}
