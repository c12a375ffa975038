//! The fast path: a line of spaces and numbers of up to four digits.
//!
//! A loop over bytes must guess where each number ends, and often guesses wrong. Here a bit mask
//! marks where the numbers in a block of bytes start. The four bytes at each start are collected,
//! and then all are converted together, without a branch, in vector lanes.

use super::line::MAX_NUMBERS;

const BLOCK: usize = 64;
/// A block, and room to load four bytes at its last position.
const WINDOW: usize = BLOCK + 4;
/// Blocks overlap, so that a fifth digit is always in the block where its number starts.
const STEP: usize = BLOCK - 4;
/// Numbers are collected this many at a time, a few too many if need be, so that there is no branch
/// to guess. One batch is enough for most blocks, and two for any.
const BATCH: usize = 16;

/// Reads the first line of `text` into `numbers`, and returns the index of its line break.
/// Returns `None` if the line has no end yet, or anything that needs the careful reader.
pub fn read(text: &[u8], numbers: &mut Vec<u32>) -> Option<usize> {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("popcnt")
    {
        // SAFETY: the processor has just said that it has all three.
        #[allow(unsafe_code)]
        return unsafe { read_avx2(text, numbers) };
    }
    read_portable(text, numbers)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,popcnt")]
fn read_avx2(text: &[u8], numbers: &mut Vec<u32>) -> Option<usize> {
    use std::arch::x86_64::{_mm256_movemask_epi8, _mm256_setr_epi64x};

    // AVX2 has an instruction for `pack`, which the compiler does not find by itself.
    read_with(text, numbers, |flags| {
        let word = |index: usize| i64::from_le_bytes(flags.as_chunks().0[index]);
        let half = |at| {
            let bytes = _mm256_setr_epi64x(word(at), word(at + 1), word(at + 2), word(at + 3));
            u64::from(_mm256_movemask_epi8(bytes) as u32)
        };
        half(0) | half(4) << 32
    })
}

fn read_portable(text: &[u8], numbers: &mut Vec<u32>) -> Option<usize> {
    read_with(text, numbers, pack)
}

#[inline(always)]
fn read_with(
    text: &[u8],
    numbers: &mut Vec<u32>,
    pack: impl Fn(&[u8; BLOCK]) -> u64,
) -> Option<usize> {
    let (mut count, mut previous) = (0, 0);
    let mut padded;
    for offset in (0..text.len()).step_by(STEP) {
        let rest = &text[offset..];
        let window: &[u8; WINDOW] = match rest.first_chunk() {
            Some(window) => window,
            None => {
                padded = [0; WINDOW];
                padded[..rest.len()].copy_from_slice(rest);
                &padded
            }
        };
        let (digits, length) = classify(window, &pack);
        let pairs = digits & digits >> 1;
        if pairs & pairs >> 2 & digits >> 4 != 0 || count > MAX_NUMBERS {
            return None;
        }
        let mut starts = digits & !(digits << 1 | previous) & ((1 << STEP) - 1);
        previous = digits >> (STEP - 1) & 1;

        if numbers.len() < count + 2 * BATCH {
            numbers.resize(count + 4 * BATCH, 0);
        }
        let (first, second) = numbers[count..][..2 * BATCH].split_at_mut(BATCH);
        count += starts.count_ones() as usize;
        collect(window, &mut starts, first);
        if starts != 0 {
            collect(window, &mut starts, second);
        }

        if length < STEP {
            numbers.truncate(count);
            for word in numbers {
                *word = number(*word);
            }
            return matches!(window[length], b'\r' | b'\n').then_some(offset + length);
        }
    }
    None
}

/// A bit for each digit in the block's leading run of digits and spaces, and that run's length.
#[inline(always)]
fn classify(window: &[u8; WINDOW], pack: &impl Fn(&[u8; BLOCK]) -> u64) -> (u64, usize) {
    let (mut digits, mut spaces) = ([0; BLOCK], [0; BLOCK]);
    for index in 0..BLOCK {
        digits[index] = if window[index].is_ascii_digit() { 0xff } else { 0 };
        spaces[index] = if window[index] == b' ' { 0xff } else { 0 };
    }
    let digits = pack(&digits);
    let plain = digits | pack(&spaces);
    (digits & !plain.wrapping_add(1), plain.trailing_ones() as usize)
}

/// The top bit of each byte. The multiplication gathers eight of them into one byte.
fn pack(flags: &[u8; BLOCK]) -> u64 {
    let gather =
        |word: u64| (word & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56;
    flags
        .as_chunks()
        .0
        .iter()
        .rev()
        .fold(0, |bits, &word| bits << 8 | gather(u64::from_le_bytes(word)))
}

/// The four bytes at each of the first bits of `starts`, which are taken out of it.
#[inline(always)]
fn collect(window: &[u8; WINDOW], starts: &mut u64, words: &mut [u32]) {
    for word in words {
        let at = starts.trailing_zeros() as usize;
        *word = u32::from_le_bytes(*window[at..].first_chunk().expect("the window has room"));
        *starts &= starts.wrapping_sub(1);
    }
}

/// The number that the four bytes of `word` start with. Its lowest byte is the first.
#[inline(always)]
fn number(word: u32) -> u32 {
    // A digit has the 0x10 bit. A space and a line break do not.
    let second = word >> 12 & 1;
    let third = word >> 20 & second;
    let fourth = word >> 28 & third;
    // Push out what follows the number, then join its digits in pairs, and join the pairs.
    let digits = (word & 0x0f0f_0f0f) << (8 * (3 - second - third - fourth));
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff;
    (pairs & 0xff) * 100 + (pairs >> 16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_builds_read_every_short_number_and_leave_the_rest() {
        let expected: Vec<u32> = (0..10_000).collect();
        let line: String = expected.iter().map(|number| format!(" {number}")).collect();
        for read in [read, read_portable] {
            let mut numbers = vec![7; 3];
            assert_eq!(read(format!("{line}\n1").as_bytes(), &mut numbers), Some(line.len()));
            assert_eq!(numbers, expected);
            for indent in 0..2 * BLOCK {
                let long = format!("{}10000\n", " ".repeat(indent));
                assert_eq!(read(long.as_bytes(), &mut numbers), None);
            }
        }
    }
}
