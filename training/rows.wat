;; Arithmetic on rows of 32-bit floats, for back-propagation. A row is the address of its first byte, and its length is a
;; multiple of four.
(module
  (import "rows" "memory" (memory 1))

  ;; to += from × scale
  (func (export "addScaled") (param $to i32) (param $from i32) (param $scale f32) (param $length i32)
    (loop $fours
      (v128.store (local.get $to)
        (f32x4.add (v128.load (local.get $to)) (f32x4.mul (v128.load (local.get $from)) (f32x4.splat (local.get $scale)))))
      (local.set $to (i32.add (local.get $to) (i32.const 16)))
      (local.set $from (i32.add (local.get $from) (i32.const 16)))
      (br_if $fours (local.tee $length (i32.sub (local.get $length) (i32.const 4))))))

  (func (export "dot") (param $one i32) (param $other i32) (param $length i32) (result f32)
    (local $sum v128)
    (loop $fours
      (local.set $sum (f32x4.add (local.get $sum) (f32x4.mul (v128.load (local.get $one)) (v128.load (local.get $other)))))
      (local.set $one (i32.add (local.get $one) (i32.const 16)))
      (local.set $other (i32.add (local.get $other) (i32.const 16)))
      (br_if $fours (local.tee $length (i32.sub (local.get $length) (i32.const 4)))))
    (f32.add
      (f32.add (f32x4.extract_lane 0 (local.get $sum)) (f32x4.extract_lane 1 (local.get $sum)))
      (f32.add (f32x4.extract_lane 2 (local.get $sum)) (f32x4.extract_lane 3 (local.get $sum)))))

  ;; One step of Adam with weight decay, which also clears the gradient. The trace that is added to each slope keeps a
  ;; dead unit's averages from sinking to numbers so small that the processor is slow with them.
  (func (export "adam")
    (param $weights i32) (param $gradient i32) (param $mean i32) (param $square i32) (param $length i32)
    (param $rate f32) (param $decay f32) (param $damping f32)
    (local $at i32) (local $slope v128) (local $m v128) (local $s v128)
    (loop $fours
      (local.set $slope
        (f32x4.add (v128.load (i32.add (local.get $gradient) (local.get $at))) (f32x4.splat (f32.const 1e-12))))
      (v128.store (i32.add (local.get $gradient) (local.get $at)) (v128.const i64x2 0 0))
      (v128.store (i32.add (local.get $mean) (local.get $at))
        (local.tee $m (f32x4.add
          (f32x4.mul (v128.load (i32.add (local.get $mean) (local.get $at))) (f32x4.splat (f32.const 0.9)))
          (f32x4.mul (local.get $slope) (f32x4.splat (f32.const 0.1))))))
      (v128.store (i32.add (local.get $square) (local.get $at))
        (local.tee $s (f32x4.add
          (f32x4.mul (v128.load (i32.add (local.get $square) (local.get $at))) (f32x4.splat (f32.const 0.995)))
          (f32x4.mul (f32x4.mul (local.get $slope) (local.get $slope)) (f32x4.splat (f32.const 0.005))))))
      (v128.store (i32.add (local.get $weights) (local.get $at))
        (f32x4.sub
          (f32x4.mul
            (v128.load (i32.add (local.get $weights) (local.get $at)))
            (f32x4.splat (f32.sub (f32.const 1) (f32.mul (local.get $rate) (local.get $decay)))))
          (f32x4.div
            (f32x4.mul (local.get $m) (f32x4.splat (local.get $rate)))
            (f32x4.add (f32x4.sqrt (local.get $s)) (f32x4.splat (local.get $damping))))))
      (br_if $fours
        (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (i32.shl (local.get $length) (i32.const 2)))))))
