//! A condition as a tree, and its value at a node. A yes is 1 and a no is 0.

use std::ops::Range;

use super::{Mistake, WORDS};

#[derive(Clone, Debug)]
pub struct Formula {
    pub term: Term,
    /// Its characters in what the reader typed.
    pub place: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum Term {
    Number(i64),
    Truth(bool),
    Name(&'static str),
    /// A function, or a sign before its one operand.
    Call(&'static str, Vec<Formula>),
    Pair(&'static str, Box<[Formula; 2]>),
}

impl Formula {
    pub fn is_truth(&self) -> bool {
        matches!(
            self.term,
            Term::Truth(_)
                | Term::Call("!", _)
                | Term::Pair("||" | "&&" | "<" | "<=" | ">" | ">=" | "==" | "!=", _)
        )
    }

    /// Its names and numbers, from left to right.
    pub fn leaves(&self) -> Vec<&Term> {
        match &self.term {
            Term::Call(_, parts) => parts.iter().flat_map(Self::leaves).collect(),
            Term::Pair(_, parts) => parts.iter().flat_map(Self::leaves).collect(),
            leaf => vec![leaf],
        }
    }

    /// The separate ways for it to come out as `wanted`: `a && (b || c)` has `a && b` and `a && c`.
    /// Each keeps the place of the outermost side of `||` that it comes from.
    pub fn ways(&self, wanted: bool) -> Vec<Self> {
        const MOST: usize = 8;
        let here = |term| Self { term, place: self.place.clone() };
        match &self.term {
            Term::Call(_, inner) => return inner[0].ways(!wanted),
            Term::Pair(sign @ ("&&" | "||"), parts) => {
                let [left, right] = [&parts[0], &parts[1]].map(|part| part.ways(wanted));
                if (*sign == "||") == wanted {
                    return [left, right].concat();
                } else if left.len() * right.len() <= MOST {
                    let both = |a: &Self, b: &Self| Term::Pair("&&", [a.clone(), b.clone()].into());
                    let pairs = left.iter().flat_map(|a| right.iter().map(move |b| both(a, b)));
                    return pairs.map(here).collect();
                }
            }
            _ => {}
        }
        vec![if wanted { self.clone() } else { here(Term::Call("!", vec![self.clone()])) }]
    }

    pub fn value(&self, named: &dyn Fn(&str) -> i64) -> Result<i64, Mistake> {
        let value = match &self.term {
            Term::Number(number) => Some(*number),
            Term::Truth(truth) => Some(i64::from(*truth)),
            Term::Name(name) => Some(named(name)),
            Term::Call(function, arguments) => {
                let mut values = arguments.iter().map(|argument| argument.value(named));
                let first = values.next().expect("a call has an argument")?;
                match *function {
                    "max" => Some(values.try_fold(first, |a, b| b.map(|b| a.max(b)))?),
                    "min" => Some(values.try_fold(first, |a, b| b.map(|b| a.min(b)))?),
                    "abs" => first.checked_abs(),
                    "-" => first.checked_neg(),
                    "!" => Some(1 - first),
                    _ => Some(first),
                }
            }
            Term::Pair(sign, parts) => match (*sign, parts[0].value(named)?) {
                ("&&", known @ 0) | ("||", known @ 1) => Some(known),
                (sign, a) => match (sign, parts[1].value(named)?) {
                    ("/" | "%", 0) => return Err(self.mistake("division-by-zero")),
                    (sign, b) => apply(sign, a, b),
                },
            },
        };
        value.ok_or_else(|| self.mistake("overflow"))
    }

    /// How far the numbers at a node are from making this yes-or-no come out as `wanted`: 0 if it
    /// does, and growing slowly, so that no one comparison drowns the others.
    pub fn distance(&self, wanted: bool, named: &dyn Fn(&str) -> i64) -> f64 {
        const FAR: f64 = 20.0;
        match &self.term {
            Term::Call(_, inner) => inner[0].distance(!wanted, named),
            Term::Pair(sign @ ("&&" | "||"), parts) => {
                let [a, b] = [&parts[0], &parts[1]].map(|part| part.distance(wanted, named));
                if (*sign == "&&") == wanted { a + b } else { a.min(b) }
            }
            Term::Pair(sign, parts) => match (parts[0].value(named), parts[1].value(named)) {
                (Ok(a), Ok(b)) if apply(sign, a, b) == Some(wanted.into()) => 0.0,
                (Ok(a), Ok(b)) => (2.0 + a.abs_diff(b) as f64).ln(),
                _ => FAR,
            },
            Term::Truth(truth) if *truth == wanted => 0.0,
            _ => FAR,
        }
    }

    fn mistake(&self, key: &str) -> Mistake {
        Mistake::new(WORDS.text(key), self.place.clone())
    }
}

/// `None` if the result does not fit.
fn apply(sign: &str, a: i64, b: i64) -> Option<i64> {
    let power = || 2_i64.checked_pow(b.try_into().ok()?);
    match sign {
        "+" => a.checked_add(b),
        "-" => a.checked_sub(b),
        "*" => a.checked_mul(b),
        // Down, whatever the signs.
        "/" => a.checked_mul(b.signum())?.checked_div_euclid(b.checked_abs()?),
        // Never negative, so that `(a - b) % 2 == 1` means "odd" whichever is larger.
        "%" => a.checked_rem_euclid(b),
        "<<" => a.checked_mul(power()?),
        ">>" => a.checked_div_euclid(power()?),
        "&" | "&&" => Some(a & b),
        "|" | "||" => Some(a | b),
        "^" => Some(a ^ b),
        "<" => Some((a < b).into()),
        "<=" => Some((a <= b).into()),
        ">" => Some((a > b).into()),
        ">=" => Some((a >= b).into()),
        "==" => Some((a == b).into()),
        _ => Some((a != b).into()),
    }
}
