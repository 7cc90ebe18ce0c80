//! Drives two links by a string of bytes, and panics if either breaks a promise. The fuzz target
//! and a test both run it.
//!
//! Random packets would never pass the checksum. So the bytes are a list of acts instead: some play
//! honestly, to get deep into a match, and some change a packet and mend its checksum.

use retrace::blocks::draw::Clearing;
use retrace::blocks::rules::{AttackDelay, Buttons, GameButton, RuleSet};
use retrace::blocks::{Mode, PlayerName, Recording, Setup, StoredRecording};
use retrace::link::protocol::{Link, MOST_PACKET_BYTES, Offer, Role, State, Stop};
use retrace::settings::Seed;
use retrace_hal::clock::Frames;

/// The host's and the guest's role and token, as they go into a batch's checksum.
const IDENTITIES: [[u8; 5]; 2] = [[2, 1, 0, 0, 0], [0, 2, 0, 0, 0]];
const CHECKSUM_BYTES: usize = 4;
/// A batch's two message numbers, and the flag between them.
const NUMBER_BYTES: usize = 5;
/// After so long a link always has a packet to send.
const HEARTBEAT: Frames = Frames(21);

/// Each act takes two bytes: its side and its place here, and then a number.
#[derive(Clone, Copy)]
pub enum Act {
    /// So many frames on both sides, with this side tapping a button that the number picks.
    Play,
    /// The same on this side alone, with nothing carried.
    PlayAlone,
    PassTime,
    Ready,
    Pause,
    Resume,
    Leave,
    /// In this side's next packet, the byte at that place is replaced by one more of the input.
    Tamper,
    /// So many more bytes of the input take the place of the messages in its next packet.
    Forge,
    /// So many more bytes of the input arrive as they are.
    Noise,
}

const ACTS: [Act; 10] = [
    Act::Play,
    Act::PlayAlone,
    Act::PassTime,
    Act::Ready,
    Act::Pause,
    Act::Resume,
    Act::Leave,
    Act::Tamper,
    Act::Forge,
    Act::Noise,
];

/// `content` as a packet from `sender`, with a checksum that the other side accepts.
pub fn seal(sender: usize, content: &[u8]) -> Vec<u8> {
    let mut checksum = crc32fast::Hasher::new();
    if !content.starts_with(b"RTRC") {
        checksum.update(&IDENTITIES[sender]);
        checksum.update(&IDENTITIES[1 - sender]);
    }
    checksum.update(content);
    [content, &checksum.finalize().to_le_bytes()].concat()
}

/// Returns how many whole matches the host kept.
pub fn drive(mut input: &[u8]) -> usize {
    let Some(&[options, delay]) = input.split_off(..2) else { return 0 };
    let mut pair = Pair::new(options, delay);
    while let Some(&[code, number]) = input.split_off(..2) {
        let side = usize::from(code % 2);
        pair.act(ACTS[usize::from(code / 2) % ACTS.len()], side, number, &mut input);
        pair.check();
    }
    for link in &mut pair.links {
        link.close();
    }
    pair.check();
    pair.whole_matches
}

struct Pair {
    links: [Link; 2],
    is_honest: bool,
    whole_matches: usize,
}

impl Pair {
    fn new(options: u8, delay: u8) -> Self {
        let has_bit = |bit: u8| options & (1 << bit) != 0;
        let mut setup = Setup::new(Mode::Match, Clearing::Explode);
        if has_bit(0) {
            setup.rule_set = RuleSet::Modern;
        }
        // A high stack makes a round short.
        setup.heights[0] = *Setup::HEIGHTS.end();
        let delay = delay.clamp(*AttackDelay::LINKED.start(), *AttackDelay::LINKED.end());
        let links = [(Role::Host, 1), (Role::Guest, 2)].map(|(role, token)| {
            let offer = Offer {
                role,
                token,
                name: PlayerName::tidied("Zoë"),
                setup,
                seed: Seed(options.into()),
                delay: AttackDelay(delay),
                is_computer: false,
                counts_down: has_bit(1),
                is_scripted: has_bit(2),
            };
            Link::new(offer, retrace::tetris::contest)
        });
        Self { links, is_honest: true, whole_matches: 0 }
    }

    fn act(&mut self, act: Act, side: usize, number: u8, input: &mut &[u8]) {
        let other = 1 - side;
        let tap = Buttons::tap(GameButton::ALL[usize::from(number) % GameButton::ALL.len()]);
        let mut take = |count: u8| input.split_off(..usize::from(count)).unwrap_or_default();
        match act {
            Act::Play => {
                for _ in 0..number {
                    self.frame(side, tap);
                    self.frame(other, Buttons::NONE);
                }
            }
            Act::PlayAlone => {
                for _ in 0..number {
                    self.links[side].step(tap);
                }
            }
            Act::PassTime => self.links[side].pass_time(Frames(u64::from(number).pow(2))),
            Act::Ready => self.links[side].ready(),
            Act::Pause => self.links[side].pause(),
            Act::Resume => self.links[side].resume(),
            Act::Leave => self.links[side].leave(),
            Act::Tamper => self.send_changed(side, |content| {
                let place = usize::from(number) % content.len();
                content[place] = take(1).first().copied().unwrap_or_default();
            }),
            Act::Forge => self.send_changed(side, |content| {
                content.truncate(NUMBER_BYTES);
                content.extend(take(number));
            }),
            Act::Noise => {
                self.is_honest = false;
                self.links[other].receive(take(number));
            }
        }
    }

    fn frame(&mut self, side: usize, buttons: Buttons) {
        self.links[side].pass_time(Frames(1));
        self.links[side].step(buttons);
        if let Some(packet) = self.links[side].next_packet() {
            assert!(packet.len() <= MOST_PACKET_BYTES, "a packet of {} bytes", packet.len());
            self.links[1 - side].receive(&packet);
        }
    }

    fn send_changed(&mut self, side: usize, change: impl FnOnce(&mut Vec<u8>)) {
        self.is_honest = false;
        self.links[side].pass_time(HEARTBEAT);
        let mut content = self.links[side].next_packet().expect("a heartbeat is due");
        content.truncate(content.len() - CHECKSUM_BYTES);
        change(&mut content);
        self.links[1 - side].receive(&seal(side, &content));
    }

    fn check(&mut self) {
        for (side, link) in self.links.iter_mut().enumerate() {
            if self.is_honest {
                assert_ne!(link.state(), State::Stopped(Stop::Nonsense));
                assert_ne!(link.state(), State::Stopped(Stop::Difference));
            }
            let Some(replay) = link.take_replay() else { continue };
            let file = retrace_saves::encode(&StoredRecording::from(&replay.recording))
                .expect("whatever was played can be stored");
            let stored: StoredRecording = retrace_saves::decode(&file).expect("and read again");
            let state = retrace::replay::verify(&Recording::from(stored));
            if side == 0 && replay.contest.is_over() {
                self.whole_matches += 1;
            }
            for (player, game) in replay.contest.games().iter().enumerate() {
                assert_eq!(state["games"][player]["pieces"], game.pieces, "the replay differs");
            }
        }
    }
}
