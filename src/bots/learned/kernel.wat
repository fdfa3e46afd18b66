;; The nets' arithmetic with SIMD. kernel.ts explains both functions, and has them again in plain TypeScript.
;; `npm run kernel` assembles this file into kernel.json. Arguments are places in an array of 16-bit cells.
(module
  (import "net" "memory" (memory 1))

  ;; Sums 32 units at a time, in four registers.
  (func (export "addRows")
    (param $sum i32) (param $base i32) (param $width i32) (param $rows i32) (param $list i32) (param $count i32)
    (local $unit i32) (local $next i32) (local $end i32) (local $at i32)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local.set $width (i32.shl (local.get $width) (i32.const 1)))
    (local.set $end (i32.shl (i32.add (local.get $list) (local.get $count)) (i32.const 1)))
    (loop $units
      (local.set $at (i32.add (i32.shl (local.get $base) (i32.const 1)) (local.get $unit)))
      (local.set $a (v128.load (local.get $at)))
      (local.set $b (v128.load offset=16 (local.get $at)))
      (local.set $c (v128.load offset=32 (local.get $at)))
      (local.set $d (v128.load offset=48 (local.get $at)))
      (local.set $next (i32.shl (local.get $list) (i32.const 1)))
      (block $done
        (loop $inputs
          (br_if $done (i32.eq (local.get $next) (local.get $end)))
          (local.set $at
            (i32.add
              (i32.add (i32.shl (local.get $rows) (i32.const 1)) (local.get $unit))
              (i32.mul (i32.load16_u (local.get $next)) (local.get $width))))
          (local.set $a (i16x8.add (local.get $a) (v128.load (local.get $at))))
          (local.set $b (i16x8.add (local.get $b) (v128.load offset=16 (local.get $at))))
          (local.set $c (i16x8.add (local.get $c) (v128.load offset=32 (local.get $at))))
          (local.set $d (i16x8.add (local.get $d) (v128.load offset=48 (local.get $at))))
          (local.set $next (i32.add (local.get $next) (i32.const 2)))
          (br $inputs)))
      (local.set $at (i32.add (i32.shl (local.get $sum) (i32.const 1)) (local.get $unit)))
      (v128.store (local.get $at) (local.get $a))
      (v128.store offset=16 (local.get $at) (local.get $b))
      (v128.store offset=32 (local.get $at) (local.get $c))
      (v128.store offset=48 (local.get $at) (local.get $d))
      (br_if $units (i32.lt_u (local.tee $unit (i32.add (local.get $unit) (i32.const 64))) (local.get $width)))))

  ;; Sums 16 units at a time, in four registers. Each step takes a pair of inputs, and 32 weights in a row.
  (func (export "dense")
    (param $out i32) (param $width i32) (param $weights i32) (param $in i32) (param $count i32)
    (local $next i32) (local $end i32) (local $pair v128)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local.set $out (i32.shl (local.get $out) (i32.const 1)))
    (local.set $weights (i32.shl (local.get $weights) (i32.const 1)))
    (local.set $end (i32.shl (i32.add (local.get $in) (local.get $count)) (i32.const 1)))
    (loop $units
      (local.set $a (local.tee $b (local.tee $c (local.tee $d (v128.const i64x2 0 0)))))
      (local.set $next (i32.shl (local.get $in) (i32.const 1)))
      (loop $inputs
        (local.set $pair (i16x8.max_s (v128.load32_splat (local.get $next)) (v128.const i64x2 0 0)))
        (local.set $a (i32x4.add (local.get $a)
          (i32x4.dot_i16x8_s (local.get $pair) (v128.load (local.get $weights)))))
        (local.set $b (i32x4.add (local.get $b)
          (i32x4.dot_i16x8_s (local.get $pair) (v128.load offset=16 (local.get $weights)))))
        (local.set $c (i32x4.add (local.get $c)
          (i32x4.dot_i16x8_s (local.get $pair) (v128.load offset=32 (local.get $weights)))))
        (local.set $d (i32x4.add (local.get $d)
          (i32x4.dot_i16x8_s (local.get $pair) (v128.load offset=48 (local.get $weights)))))
        (local.set $weights (i32.add (local.get $weights) (i32.const 64)))
        (br_if $inputs (i32.lt_u (local.tee $next (i32.add (local.get $next) (i32.const 4))) (local.get $end))))
      (v128.store (local.get $out)
        (i16x8.narrow_i32x4_s (i32x4.shr_s (local.get $a) (i32.const 7)) (i32x4.shr_s (local.get $b) (i32.const 7))))
      (v128.store offset=16 (local.get $out)
        (i16x8.narrow_i32x4_s (i32x4.shr_s (local.get $c) (i32.const 7)) (i32x4.shr_s (local.get $d) (i32.const 7))))
      (local.set $out (i32.add (local.get $out) (i32.const 32)))
      (br_if $units (i32.gt_s (local.tee $width (i32.sub (local.get $width) (i32.const 16))) (i32.const 0))))))
