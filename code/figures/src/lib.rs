//! Internal to Pruning, Step by Step: boards, search trees and charts as SVG.
