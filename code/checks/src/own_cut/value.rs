//! The values of a condition. Numbers and yes-or-no never mix, so `a < b < c` is an error and not
//! a silent surprise.

use std::cmp::Ordering;

use nanoexpr::{ErrorKind, Number};

/// A yes or no stands where a number must.
pub(super) const NEEDS_NUMBER: ErrorKind = ErrorKind::Unsupported;
/// A number stands where a yes or no must.
pub(super) const NEEDS_YES_NO: ErrorKind = ErrorKind::Domain;

#[derive(Clone, Copy, Debug)]
pub(super) enum Value {
    Whole(i64),
    Truth(bool),
}

impl Default for Value {
    fn default() -> Self {
        Self::Whole(0)
    }
}

impl Value {
    fn arithmetic(self, other: Self, op: fn(i64, i64) -> Option<i64>) -> Result<Self, ErrorKind> {
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) => {
                op(a, b).map(Self::Whole).ok_or(ErrorKind::Overflow)
            }
            _ => Err(NEEDS_NUMBER),
        }
    }

    fn nonzero(self) -> Result<Self, ErrorKind> {
        if matches!(self, Self::Whole(0)) { Err(ErrorKind::DivisionByZero) } else { Ok(self) }
    }
}

impl Number for Value {
    fn parse(literal: &str) -> Option<Self> {
        literal.parse().ok().map(Self::Whole)
    }

    fn add(self, other: Self) -> Result<Self, ErrorKind> {
        self.arithmetic(other, i64::checked_add)
    }

    fn subtract(self, other: Self) -> Result<Self, ErrorKind> {
        self.arithmetic(other, i64::checked_sub)
    }

    fn multiply(self, other: Self) -> Result<Self, ErrorKind> {
        self.arithmetic(other, i64::checked_mul)
    }

    fn divide(self, other: Self) -> Result<Self, ErrorKind> {
        self.arithmetic(other.nonzero()?, i64::checked_div_euclid)
    }

    /// Never negative, so that `(a - b) % 2 == 1` means "odd" whichever is larger.
    fn remainder(self, other: Self) -> Result<Self, ErrorKind> {
        self.arithmetic(other.nonzero()?, i64::checked_rem_euclid)
    }

    fn negate(self) -> Result<Self, ErrorKind> {
        Self::Whole(0).subtract(self)
    }

    fn power(self, _: Self) -> Result<Self, ErrorKind> {
        Err(ErrorKind::UnexpectedToken)
    }

    fn factorial(self) -> Result<Self, ErrorKind> {
        Err(NEEDS_YES_NO)
    }

    fn compare(self, other: Self) -> Result<Ordering, ErrorKind> {
        match (self, other) {
            (Self::Whole(a), Self::Whole(b)) => Ok(a.cmp(&b)),
            (Self::Truth(a), Self::Truth(b)) => Ok(a.cmp(&b)),
            _ => Err(NEEDS_NUMBER),
        }
    }

    fn is_zero(self) -> Result<bool, ErrorKind> {
        match self {
            Self::Truth(truth) => Ok(!truth),
            Self::Whole(_) => Err(NEEDS_YES_NO),
        }
    }

    fn from_bool(truth: bool) -> Result<Self, ErrorKind> {
        Ok(Self::Truth(truth))
    }
}
