//! The fast path: a line of digits and spaces, read eight bytes at a time.
//!
//! A loop over bytes must guess where each number ends, and often guesses wrong. Here a bit mask
//! marks where the numbers of a block start, and each is then converted without a branch.

use super::line::MAX_NUMBERS;

const BLOCK: usize = 64;
/// A block, and room to load eight bytes at its last position.
const WINDOW: usize = BLOCK + 8;
const ONES: u64 = u64::from_le_bytes([1; 8]);

/// Reads the first line of `text` into `numbers`, and returns the index of its line break.
/// Returns `None` if the line has no end yet, or anything that needs the careful reader.
pub fn read(text: &[u8], numbers: &mut Vec<u32>) -> Option<usize> {
    numbers.clear();
    let mut carry = 0;
    let mut padded;
    for offset in (0..text.len()).step_by(BLOCK) {
        let rest = &text[offset..];
        let window: &[u8; WINDOW] = match rest.first_chunk() {
            Some(window) => window,
            None => {
                padded = [0; WINDOW];
                padded[..rest.len()].copy_from_slice(rest);
                &padded
            }
        };
        let (digits, length) = classify(window);
        let starts = digits & !(digits << 1 | carry);
        carry = digits >> 63;
        if !convert(window, starts, numbers) || numbers.len() > MAX_NUMBERS {
            return None;
        }
        if length < BLOCK {
            return matches!(window[length], b'\r' | b'\n').then_some(offset + length);
        }
    }
    None
}

/// A bit for each digit in the block's leading run of digits and spaces, and that run's length.
#[inline(always)]
fn classify(window: &[u8; WINDOW]) -> (u64, usize) {
    let (mut digits, mut others) = ([0; BLOCK], [0; BLOCK]);
    for index in 0..BLOCK {
        let digit = window[index].is_ascii_digit();
        digits[index] = u8::from(digit);
        others[index] = u8::from(!digit & (window[index] != b' '));
    }
    if others.iter().fold(0, |any, other| any | other) == 0 {
        return (pack(&digits), BLOCK);
    }
    let length = pack(&others).trailing_zeros();
    (pack(&digits) & ((1 << length) - 1), length as usize)
}

/// One bit for each byte, which is 0 or 1. The multiplication gathers eight into the top byte.
#[inline(always)]
fn pack(flags: &[u8; BLOCK]) -> u64 {
    let gather = |&word| u64::from_le_bytes(word).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let words = flags.as_chunks().0.iter().rev();
    words.fold(0, |bits, word| bits << 8 | gather(word))
}

/// Appends the number at each bit of `starts`. False if one has more than seven digits.
#[inline(always)]
fn convert(window: &[u8; WINDOW], mut starts: u64, numbers: &mut Vec<u32>) -> bool {
    let mut longest = 0;
    numbers.extend((0..starts.count_ones()).map(|_| {
        let start = starts.trailing_zeros() as usize % BLOCK;
        starts &= starts - 1;
        let (value, bits) =
            number(u64::from_le_bytes(*window[start..].first_chunk().unwrap_or(&[0; 8])));
        longest |= bits;
        value
    }));
    longest < 64
}

// ANCHOR: number
/// The number that the eight bytes of `word` start with, and its length in bits.
#[inline(always)]
fn number(word: u64) -> (u32, u32) {
    // Digits have the 0x10 bit. A space and a line break do not.
    let bits = (!word & (ONES * 0x10)).trailing_zeros() & !7;
    // Push out what follows the number, then join its digits in pairs, fours and eights.
    let digits = (word & (ONES * 0x0f)).wrapping_shl(64 - bits);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    ((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32, bits)
}
// ANCHOR_END: number
