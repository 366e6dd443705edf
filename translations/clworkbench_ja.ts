<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Builtins</name>
    <message>
        <source>The number of dimensions of this launch, from 1 to 3.</source>
        <translation>この起動の次元数 (1〜3)。</translation>
    </message>
    <message>
        <source>The number of work-items in the whole launch along a dimension.</source>
        <translation>指定した次元の、起動全体のワークアイテム数。</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in the whole launch along a dimension, including the offset.</source>
        <translation>指定した次元の、起動全体でのこのワークアイテムのインデックス (オフセットを含む)。</translation>
    </message>
    <message>
        <source>The number of work-items in this work-group along a dimension.</source>
        <translation>指定した次元の、このワークグループのワークアイテム数。</translation>
    </message>
    <message>
        <source>The group size that the host asked for; a group at the edge may be smaller. OpenCL C 2.0.</source>
        <translation>ホストが指定したグループサイズ。端のグループはこれより小さいことがあります。OpenCL C 2.0。</translation>
    </message>
    <message>
        <source>This work-item&apos;s index within its work-group along a dimension.</source>
        <translation>指定した次元の、ワークグループ内でのこのワークアイテムのインデックス。</translation>
    </message>
    <message>
        <source>The number of work-groups along a dimension.</source>
        <translation>指定した次元のワークグループ数。</translation>
    </message>
    <message>
        <source>The index of this work-group along a dimension.</source>
        <translation>指定した次元の、このワークグループのインデックス。</translation>
    </message>
    <message>
        <source>The value at which global ids start along a dimension.</source>
        <translation>指定した次元のグローバル ID の開始値。</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in the launch with all dimensions flattened. OpenCL C 2.0.</source>
        <translation>全次元を 1 次元に並べたときの、起動全体でのこのワークアイテムのインデックス。OpenCL C 2.0。</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in its group with all dimensions flattened. OpenCL C 2.0.</source>
        <translation>全次元を 1 次元に並べたときの、グループ内でのこのワークアイテムのインデックス。OpenCL C 2.0。</translation>
    </message>
    <message>
        <source>The number of work-items in this sub-group.</source>
        <translation>このサブグループのワークアイテム数。</translation>
    </message>
    <message>
        <source>The size of the largest sub-group in this launch.</source>
        <translation>この起動で最大のサブグループのサイズ。</translation>
    </message>
    <message>
        <source>The number of sub-groups in this work-group.</source>
        <translation>このワークグループのサブグループ数。</translation>
    </message>
    <message>
        <source>The number of sub-groups in a work-group of the size that the host asked for.</source>
        <translation>ホストが指定したサイズのワークグループに含まれるサブグループ数。</translation>
    </message>
    <message>
        <source>The index of this sub-group within its work-group.</source>
        <translation>ワークグループ内でのこのサブグループのインデックス。</translation>
    </message>
    <message>
        <source>This work-item&apos;s index within its sub-group.</source>
        <translation>サブグループ内でのこのワークアイテムのインデックス。</translation>
    </message>
    <message>
        <source>Waits until the whole work-group is here, and shares its writes to the flagged memory. Every work-item must reach it.</source>
        <translation>ワークグループ全体がここに到達するまで待ち、フラグで指定したメモリへの書き込みを共有します。すべてのワークアイテムが到達する必要があります。</translation>
    </message>
    <message>
        <source>Like barrier, with a choice of how widely writes become visible. OpenCL C 2.0.</source>
        <translation>barrier と同様ですが、書き込みが見える範囲を選べます。OpenCL C 2.0。</translation>
    </message>
    <message>
        <source>Waits until the whole sub-group is here, and shares its writes to the flagged memory.</source>
        <translation>サブグループ全体がここに到達するまで待ち、フラグで指定したメモリへの書き込みを共有します。</translation>
    </message>
    <message>
        <source>Completes this work-item&apos;s earlier loads and stores before its later ones. It does not wait for others.</source>
        <translation>このワークアイテムの先行するロードとストアを、後続のものより先に完了させます。他のワークアイテムは待ちません。</translation>
    </message>
    <message>
        <source>Completes this work-item&apos;s earlier loads before its later ones.</source>
        <translation>このワークアイテムの先行するロードを、後続のロードより先に完了させます。</translation>
    </message>
    <message>
        <source>Completes this work-item&apos;s earlier stores before its later ones.</source>
        <translation>このワークアイテムの先行するストアを、後続のストアより先に完了させます。</translation>
    </message>
    <message>
        <source>Non-zero if the predicate holds for every work-item of the group. All must call it.</source>
        <translation>グループのすべてのワークアイテムで条件が成り立てば 0 以外を返します。グループ全体で呼び出す必要があります。</translation>
    </message>
    <message>
        <source>Non-zero if the predicate holds for at least one work-item of the group. All must call it.</source>
        <translation>グループのいずれかのワークアイテムで条件が成り立てば 0 以外を返します。グループ全体で呼び出す必要があります。</translation>
    </message>
    <message>
        <source>Gives the whole work-group the value of one of its work-items. All must call it.</source>
        <translation>1 つのワークアイテムの値をワークグループ全体に配ります。グループ全体で呼び出す必要があります。</translation>
    </message>
    <message>
        <source>Gives the whole sub-group the value of one of its work-items. All must call it.</source>
        <translation>1 つのワークアイテムの値をサブグループ全体に配ります。サブグループ全体で呼び出す必要があります。</translation>
    </message>
    <message>
        <source>The sum, minimum or maximum of the values of the whole group. All must call it.</source>
        <translation>グループ全体の値の合計、最小値、または最大値。グループ全体で呼び出す必要があります。</translation>
    </message>
    <message>
        <source>The running sum, minimum or maximum over the group, up to and including this work-item.</source>
        <translation>グループの先頭からこのワークアイテムまで (自身を含む) の累積和、最小値、または最大値。</translation>
    </message>
    <message>
        <source>The running sum, minimum or maximum over the work-items before this one in the group.</source>
        <translation>グループの先頭からこのワークアイテムの直前までの累積和、最小値、または最大値。</translation>
    </message>
    <message>
        <source>Prints formatted text; %v4hlf prints a float4. Returns 0 on success. Work-items print in no fixed order.</source>
        <translation>書式付きテキストを出力します。float4 は %v4hlf で出力できます。成功すると 0 を返します。ワークアイテム間の出力順は不定です。</translation>
    </message>
    <message>
        <source>Launches a block as a child kernel from the device. OpenCL C 2.0.</source>
        <translation>ブロックを子カーネルとしてデバイスから起動します。OpenCL C 2.0。</translation>
    </message>
    <message>
        <source>Queues an event that completes once all the listed events have.</source>
        <translation>リストのイベントがすべて完了した時点で完了するイベントをエンキューします。</translation>
    </message>
    <message>
        <source>The largest work-group with which the block can be launched.</source>
        <translation>ブロックを起動できる最大のワークグループサイズ。</translation>
    </message>
    <message>
        <source>The number of sub-groups in each work-group if the block is launched over this range.</source>
        <translation>ブロックをこの範囲で起動したときの、ワークグループあたりのサブグループ数。</translation>
    </message>
    <message>
        <source>The size of the largest sub-group if the block is launched over this range.</source>
        <translation>ブロックをこの範囲で起動したときの、最大のサブグループのサイズ。</translation>
    </message>
    <message>
        <source>The default queue on the device, or CLK_NULL_QUEUE if the host made none.</source>
        <translation>デバイス上のデフォルトキュー。ホストが作成していなければ CLK_NULL_QUEUE です。</translation>
    </message>
    <message>
        <source>Describes a one-dimensional launch for enqueue_kernel.</source>
        <translation>enqueue_kernel に渡す 1 次元の起動範囲を記述します。</translation>
    </message>
    <message>
        <source>Describes a launch of two or three dimensions for enqueue_kernel.</source>
        <translation>enqueue_kernel に渡す 2 次元または 3 次元の起動範囲を記述します。</translation>
    </message>
    <message>
        <source>Adds a reference to a device-side event.</source>
        <translation>デバイス側イベントの参照カウントを増やします。</translation>
    </message>
    <message>
        <source>Drops a reference to a device-side event; the last one frees it.</source>
        <translation>デバイス側イベントの参照カウントを減らします。0 になると解放されます。</translation>
    </message>
    <message>
        <source>Makes an event that the kernel itself completes, with set_user_event_status.</source>
        <translation>カーネル自身が set_user_event_status で完了させるイベントを作成します。</translation>
    </message>
    <message>
        <source>Whether the event can be used.</source>
        <translation>イベントが有効かどうか。</translation>
    </message>
    <message>
        <source>Ends a user event with CL_COMPLETE or a negative error code.</source>
        <translation>ユーザーイベントを CL_COMPLETE または負のエラーコードで終了させます。</translation>
    </message>
    <message>
        <source>Writes a child command&apos;s times to memory once it has completed.</source>
        <translation>子コマンドの完了後、その時間をメモリに書き込みます。</translation>
    </message>
    <message>
        <source>Reads a pixel from an image of floating-point or normalised channels.</source>
        <translation>浮動小数点または正規化チャネルのイメージからピクセルを読み出します。</translation>
    </message>
    <message>
        <source>Reads a pixel in half precision. Needs cl_khr_fp16.</source>
        <translation>ピクセルを半精度で読み出します。cl_khr_fp16 が必要です。</translation>
    </message>
    <message>
        <source>Reads a pixel from an image of signed integer channels, with nearest filtering only.</source>
        <translation>符号付き整数チャネルのイメージからピクセルを読み出します。フィルタは最近傍のみです。</translation>
    </message>
    <message>
        <source>Reads a pixel from an image of unsigned integer channels, with nearest filtering only.</source>
        <translation>符号なし整数チャネルのイメージからピクセルを読み出します。フィルタは最近傍のみです。</translation>
    </message>
    <message>
        <source>Writes a pixel to an image of floating-point or normalised channels.</source>
        <translation>浮動小数点または正規化チャネルのイメージにピクセルを書き込みます。</translation>
    </message>
    <message>
        <source>Writes a pixel given in half precision. Needs cl_khr_fp16.</source>
        <translation>半精度で指定したピクセルを書き込みます。cl_khr_fp16 が必要です。</translation>
    </message>
    <message>
        <source>Writes a pixel to an image of signed integer channels.</source>
        <translation>符号付き整数チャネルのイメージにピクセルを書き込みます。</translation>
    </message>
    <message>
        <source>Writes a pixel to an image of unsigned integer channels.</source>
        <translation>符号なし整数チャネルのイメージにピクセルを書き込みます。</translation>
    </message>
    <message>
        <source>The image&apos;s size along that axis, in pixels.</source>
        <translation>その軸方向のイメージのサイズ (ピクセル単位)。</translation>
    </message>
    <message>
        <source>All of the image&apos;s sizes: an int2 for a 2D image, an int4 for a 3D one.</source>
        <translation>イメージの全次元のサイズ。2D イメージでは int2、3D イメージでは int4 です。</translation>
    </message>
    <message>
        <source>The number of images in an image array.</source>
        <translation>イメージ配列に含まれるイメージの数。</translation>
    </message>
    <message>
        <source>How each channel is stored, such as CLK_UNORM_INT8 or CLK_FLOAT.</source>
        <translation>各チャネルの格納形式 (CLK_UNORM_INT8、CLK_FLOAT など)。</translation>
    </message>
    <message>
        <source>Which channels a pixel has, such as CLK_R or CLK_RGBA.</source>
        <translation>ピクセルのチャネル構成 (CLK_R、CLK_RGBA など)。</translation>
    </message>
    <message>
        <source>The number of mipmap levels. Needs cl_khr_mipmap_image.</source>
        <translation>ミップマップのレベル数。cl_khr_mipmap_image が必要です。</translation>
    </message>
    <message>
        <source>The number of samples in each pixel. Needs cl_khr_gl_msaa_sharing.</source>
        <translation>ピクセルあたりのサンプル数。cl_khr_gl_msaa_sharing が必要です。</translation>
    </message>
    <message>
        <source>The arc cosine, in radians.</source>
        <translation>逆余弦 (ラジアン)。</translation>
    </message>
    <message>
        <source>The arc sine, in radians.</source>
        <translation>逆正弦 (ラジアン)。</translation>
    </message>
    <message>
        <source>The arc tangent, in radians.</source>
        <translation>逆正接 (ラジアン)。</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), in radians from -pi to pi.</source>
        <translation>点 (x, y) の偏角 (-π〜π ラジアン)。</translation>
    </message>
    <message>
        <source>The inverse hyperbolic cosine, sine or tangent.</source>
        <translation>逆双曲線余弦、逆双曲線正弦、または逆双曲線正接。</translation>
    </message>
    <message>
        <source>The arc cosine, sine or tangent, divided by pi.</source>
        <translation>逆余弦、逆正弦、または逆正接を π で割った値。</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), divided by pi.</source>
        <translation>点 (x, y) の偏角を π で割った値。</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians.</source>
        <translation>ラジアンで指定した角度の余弦。</translation>
    </message>
    <message>
        <source>The sine of an angle in radians.</source>
        <translation>ラジアンで指定した角度の正弦。</translation>
    </message>
    <message>
        <source>The tangent of an angle in radians.</source>
        <translation>ラジアンで指定した角度の正接。</translation>
    </message>
    <message>
        <source>The hyperbolic cosine, sine or tangent.</source>
        <translation>双曲線余弦、双曲線正弦、または双曲線正接。</translation>
    </message>
    <message>
        <source>The cosine, sine or tangent of pi times x.</source>
        <translation>πx の余弦、正弦、または正接。</translation>
    </message>
    <message>
        <source>Returns the sine and stores the cosine.</source>
        <translation>正弦を返し、余弦を格納します。</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>平方根。</translation>
    </message>
    <message>
        <source>One divided by the square root.</source>
        <translation>平方根の逆数。</translation>
    </message>
    <message>
        <source>The cube root.</source>
        <translation>立方根。</translation>
    </message>
    <message>
        <source>The n-th root of x.</source>
        <translation>x の n 乗根。</translation>
    </message>
    <message>
        <source>e to the power x.</source>
        <translation>e の x 乗。</translation>
    </message>
    <message>
        <source>2 to the power x.</source>
        <translation>2 の x 乗。</translation>
    </message>
    <message>
        <source>10 to the power x.</source>
        <translation>10 の x 乗。</translation>
    </message>
    <message>
        <source>exp(x) - 1, accurate also for x near zero.</source>
        <translation>exp(x) - 1。x が 0 に近くても正確です。</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>自然対数。</translation>
    </message>
    <message>
        <source>The logarithm to base 2.</source>
        <translation>2 を底とする対数。</translation>
    </message>
    <message>
        <source>The logarithm to base 10.</source>
        <translation>10 を底とする対数。</translation>
    </message>
    <message>
        <source>log(1 + x), accurate also for x near zero.</source>
        <translation>log(1 + x)。x が 0 に近くても正確です。</translation>
    </message>
    <message>
        <source>The binary exponent of x, as a floating-point number.</source>
        <translation>x の 2 進指数 (浮動小数点数)。</translation>
    </message>
    <message>
        <source>The binary exponent of x, as an integer.</source>
        <translation>x の 2 進指数 (整数)。</translation>
    </message>
    <message>
        <source>x to the power y.</source>
        <translation>x の y 乗。</translation>
    </message>
    <message>
        <source>x to an integer power.</source>
        <translation>x の整数乗。</translation>
    </message>
    <message>
        <source>x to the power y, for x that is not negative.</source>
        <translation>x の y 乗 (x は 0 以上)。</translation>
    </message>
    <message>
        <source>The Gaussian error function.</source>
        <translation>ガウスの誤差関数。</translation>
    </message>
    <message>
        <source>1 - erf(x), accurate also for large x.</source>
        <translation>1 - erf(x)。x が大きくても正確です。</translation>
    </message>
    <message>
        <source>The gamma function.</source>
        <translation>ガンマ関数。</translation>
    </message>
    <message>
        <source>The natural logarithm of the gamma function&apos;s magnitude.</source>
        <translation>ガンマ関数の絶対値の自然対数。</translation>
    </message>
    <message>
        <source>Like lgamma, and stores the sign of the gamma function.</source>
        <translation>lgamma と同様ですが、ガンマ関数の符号も格納します。</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>正の無限大方向の整数に丸めます (切り上げ)。</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>負の無限大方向の整数に丸めます (切り下げ)。</translation>
    </message>
    <message>
        <source>Rounds towards zero to a whole number.</source>
        <translation>0 方向の整数に丸めます (切り捨て)。</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, halves away from zero.</source>
        <translation>最も近い整数に丸めます。ちょうど中間の値は 0 から遠い方に丸めます。</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, halves to the even one.</source>
        <translation>最も近い整数に丸めます。ちょうど中間の値は偶数に丸めます。</translation>
    </message>
    <message>
        <source>The magnitude of a floating-point number.</source>
        <translation>浮動小数点数の絶対値。</translation>
    </message>
    <message>
        <source>The magnitude of x with the sign of y.</source>
        <translation>x の絶対値に y の符号を付けた値。</translation>
    </message>
    <message>
        <source>x - y where that is positive, otherwise zero.</source>
        <translation>x - y が正ならその値、それ以外は 0。</translation>
    </message>
    <message>
        <source>a * b + c, rounded only once.</source>
        <translation>a * b + c。丸めは 1 回だけです。</translation>
    </message>
    <message>
        <source>a * b + c as fast as the device can, with no promise of accuracy.</source>
        <translation>a * b + c をデバイスで最も速い方法で計算します。精度は保証されません。</translation>
    </message>
    <message>
        <source>The larger value. If one is NaN, the other.</source>
        <translation>大きい方の値。一方が NaN ならもう一方の値。</translation>
    </message>
    <message>
        <source>The smaller value. If one is NaN, the other.</source>
        <translation>小さい方の値。一方が NaN ならもう一方の値。</translation>
    </message>
    <message>
        <source>The value of larger magnitude.</source>
        <translation>絶対値が大きい方の値。</translation>
    </message>
    <message>
        <source>The value of smaller magnitude.</source>
        <translation>絶対値が小さい方の値。</translation>
    </message>
    <message>
        <source>The remainder of x / y, with the sign of x.</source>
        <translation>x / y の剰余。符号は x と同じです。</translation>
    </message>
    <message>
        <source>x minus the multiple of y that is nearest to it.</source>
        <translation>x から、x に最も近い y の倍数を引いた値。</translation>
    </message>
    <message>
        <source>Like remainder, and stores the sign and low bits of the quotient.</source>
        <translation>remainder と同様ですが、商の符号と下位ビットも格納します。</translation>
    </message>
    <message>
        <source>Returns x - floor(x), always below 1, and stores floor(x).</source>
        <translation>x - floor(x) (常に 1 未満) を返し、floor(x) を格納します。</translation>
    </message>
    <message>
        <source>Returns the fraction and stores the whole part, both with the sign of x.</source>
        <translation>小数部を返し、整数部を格納します。どちらも符号は x と同じです。</translation>
    </message>
    <message>
        <source>Splits x into a mantissa of magnitude 0.5 to 1, which it returns, and a power of two.</source>
        <translation>x を絶対値 0.5〜1 の仮数と 2 のべき乗に分解し、仮数を返します。</translation>
    </message>
    <message>
        <source>x times 2 to the power k.</source>
        <translation>x に 2 の k 乗を掛けた値。</translation>
    </message>
    <message>
        <source>A quiet NaN, which may carry the code in its mantissa.</source>
        <translation>quiet NaN。仮数部にコードが入ることがあります。</translation>
    </message>
    <message>
        <source>The representable number next to x in the direction of y.</source>
        <translation>y の方向で x の隣にある表現可能な数。</translation>
    </message>
    <message>
        <source>The hardware&apos;s own fast form of the float function. Range and accuracy depend on the device.</source>
        <translation>float 版の関数のハードウェア固有の高速版。範囲と精度はデバイスに依存します。</translation>
    </message>
    <message>
        <source>x / y, fast and less accurate.</source>
        <translation>x / y。高速ですが精度は下がります。</translation>
    </message>
    <message>
        <source>1 / x, fast and less accurate.</source>
        <translation>1 / x。高速ですが精度は下がります。</translation>
    </message>
    <message>
        <source>x to the power y, for x that is not negative, fast and less accurate.</source>
        <translation>x の y 乗 (x は 0 以上)。高速ですが精度は下がります。</translation>
    </message>
    <message>
        <source>The magnitude of an integer, as an unsigned one. For floating point use fabs.</source>
        <translation>整数の絶対値 (符号なし整数)。浮動小数点数には fabs を使います。</translation>
    </message>
    <message>
        <source>The distance between two integers, without overflow.</source>
        <translation>2 つの整数の差の絶対値。オーバーフローしません。</translation>
    </message>
    <message>
        <source>x + y, stopping at the limits of the type instead of wrapping.</source>
        <translation>x + y。ラップアラウンドせず、型の上下限で飽和します。</translation>
    </message>
    <message>
        <source>x - y, stopping at the limits of the type instead of wrapping.</source>
        <translation>x - y。ラップアラウンドせず、型の上下限で飽和します。</translation>
    </message>
    <message>
        <source>a * b + c, stopping at the limits of the type instead of wrapping.</source>
        <translation>a * b + c。ラップアラウンドせず、型の上下限で飽和します。</translation>
    </message>
    <message>
        <source>The mean of two integers, rounded down, without overflow.</source>
        <translation>2 つの整数の平均 (切り下げ)。オーバーフローしません。</translation>
    </message>
    <message>
        <source>The mean of two integers, rounded up, without overflow.</source>
        <translation>2 つの整数の平均 (切り上げ)。オーバーフローしません。</translation>
    </message>
    <message>
        <source>The upper half of the double-width product.</source>
        <translation>倍幅の積の上位半分。</translation>
    </message>
    <message>
        <source>mul_hi(a, b) + c.</source>
        <translation>mul_hi(a, b) + c。</translation>
    </message>
    <message>
        <source>x * y for integers that fit in 24 bits; faster on some devices.</source>
        <translation>24 ビットに収まる整数の x * y。デバイスによっては高速です。</translation>
    </message>
    <message>
        <source>mul24(x, y) + z.</source>
        <translation>mul24(x, y) + z。</translation>
    </message>
    <message>
        <source>Rotates the bits to the left; those that fall out return on the right.</source>
        <translation>ビットを左にローテートします。あふれたビットは右から入ります。</translation>
    </message>
    <message>
        <source>Joins two integers into one of twice the width.</source>
        <translation>2 つの整数を連結して倍幅の整数にします。</translation>
    </message>
    <message>
        <source>Limits x to the range from low to high.</source>
        <translation>x を low から high の範囲に制限します。</translation>
    </message>
    <message>
        <source>The larger value.</source>
        <translation>大きい方の値。</translation>
    </message>
    <message>
        <source>The smaller value.</source>
        <translation>小さい方の値。</translation>
    </message>
    <message>
        <source>Converts an angle from radians to degrees.</source>
        <translation>角度をラジアンから度に変換します。</translation>
    </message>
    <message>
        <source>Converts an angle from degrees to radians.</source>
        <translation>角度を度からラジアンに変換します。</translation>
    </message>
    <message>
        <source>Blends linearly from x at a = 0 to y at a = 1.</source>
        <translation>a = 0 で x、a = 1 で y となるように線形補間します。</translation>
    </message>
    <message>
        <source>0 where x is below the edge, otherwise 1.</source>
        <translation>x が境界値未満なら 0、それ以外は 1。</translation>
    </message>
    <message>
        <source>Rises smoothly from 0 to 1 as x goes from one edge to the other.</source>
        <translation>x が一方の境界値からもう一方へ進むにつれ、0 から 1 へ滑らかに増加します。</translation>
    </message>
    <message>
        <source>1 for positive x, -1 for negative x, and zero for zero or NaN.</source>
        <translation>x が正なら 1、負なら -1、0 または NaN なら 0。</translation>
    </message>
    <message>
        <source>The cross product of vectors of 3 or 4 components; a fourth comes out as zero.</source>
        <translation>3 成分または 4 成分のベクトルの外積。第 4 成分は 0 になります。</translation>
    </message>
    <message>
        <source>The sum of the products of the components.</source>
        <translation>内積 (成分ごとの積の和)。</translation>
    </message>
    <message>
        <source>The Euclidean distance between two points.</source>
        <translation>2 点間のユークリッド距離。</translation>
    </message>
    <message>
        <source>The Euclidean length of a vector.</source>
        <translation>ベクトルのユークリッドノルム (長さ)。</translation>
    </message>
    <message>
        <source>The vector scaled to length 1.</source>
        <translation>長さを 1 に正規化したベクトル。</translation>
    </message>
    <message>
        <source>Like distance, faster and less accurate.</source>
        <translation>distance の高速・低精度版。</translation>
    </message>
    <message>
        <source>Like length, faster and less accurate.</source>
        <translation>length の高速・低精度版。</translation>
    </message>
    <message>
        <source>Like normalize, faster and less accurate.</source>
        <translation>normalize の高速・低精度版。</translation>
    </message>
    <message>
        <source>Compares floating-point values. True is 1 for a scalar and -1 in a vector&apos;s component.</source>
        <translation>浮動小数点数を比較します。真はスカラーでは 1、ベクトルの成分では -1 です。</translation>
    </message>
    <message>
        <source>Whether x is below or above y; false if either is NaN.</source>
        <translation>x が y より小さいか大きければ真。どちらかが NaN なら偽です。</translation>
    </message>
    <message>
        <source>Whether x is neither infinite nor NaN.</source>
        <translation>x が無限大でも NaN でもないかどうか。</translation>
    </message>
    <message>
        <source>Whether x is infinite, of either sign.</source>
        <translation>x が正または負の無限大かどうか。</translation>
    </message>
    <message>
        <source>Whether x is not a number.</source>
        <translation>x が非数 (NaN) かどうか。</translation>
    </message>
    <message>
        <source>Whether x is finite and neither zero nor subnormal.</source>
        <translation>x が有限で、0 でも非正規化数でもないかどうか。</translation>
    </message>
    <message>
        <source>Whether neither value is NaN.</source>
        <translation>どちらの値も NaN でないかどうか。</translation>
    </message>
    <message>
        <source>Whether at least one value is NaN.</source>
        <translation>少なくとも一方の値が NaN かどうか。</translation>
    </message>
    <message>
        <source>Whether the sign bit is set, as it is for -0.0.</source>
        <translation>符号ビットが立っているかどうか。-0.0 でも立っています。</translation>
    </message>
    <message>
        <source>1 if the top bit of at least one component is set.</source>
        <translation>いずれかの成分の最上位ビットが立っていれば 1。</translation>
    </message>
    <message>
        <source>1 if the top bit of every component is set.</source>
        <translation>すべての成分の最上位ビットが立っていれば 1。</translation>
    </message>
    <message>
        <source>Takes each bit from b where the mask has a one, otherwise from a.</source>
        <translation>マスクが 1 のビットは b から、それ以外は a から取ります。</translation>
    </message>
    <message>
        <source>b where the condition holds, otherwise a. In a vector, each component&apos;s top bit decides.</source>
        <translation>条件が成り立てば b、それ以外は a。ベクトルでは各成分の最上位ビットで決まります。</translation>
    </message>
    <message>
        <source>Converts the value, rounding towards zero. _sat clamps to the type&apos;s range; _rte rounds to nearest, _rtp up, _rtn down.</source>
        <translation>値を変換します (0 方向への丸め)。_sat は型の範囲に飽和させます。_rte は最近接、_rtp は上方向、_rtn は下方向に丸めます。</translation>
    </message>
    <message>
        <source>Converts the value, rounding to nearest. _rtz rounds towards zero, _rtp up, _rtn down.</source>
        <translation>値を変換します (最近接丸め)。_rtz は 0 方向、_rtp は上方向、_rtn は下方向に丸めます。</translation>
    </message>
    <message>
        <source>The same bits, read as another type of the same size.</source>
        <translation>同じビット列を、同じサイズの別の型として解釈します。</translation>
    </message>
    <message>
        <source>Reads a vector from p + offset * width. p needs only the alignment of one element.</source>
        <translation>p + offset * 幅 の位置からベクトルを読み出します。p は 1 要素分のアラインメントで十分です。</translation>
    </message>
    <message>
        <source>Writes a vector to p + offset * width. p needs only the alignment of one element.</source>
        <translation>p + offset * 幅 の位置にベクトルを書き込みます。p は 1 要素分のアラインメントで十分です。</translation>
    </message>
    <message>
        <source>Reads half-precision values from p + offset * width, as floats.</source>
        <translation>p + offset * 幅 の位置から半精度の値を float として読み出します。</translation>
    </message>
    <message>
        <source>Rounds to half precision and writes to p + offset * width.</source>
        <translation>半精度に丸めて p + offset * 幅 の位置に書き込みます。</translation>
    </message>
    <message>
        <source>A vector made of the components of x whose indices the mask lists.</source>
        <translation>マスクのインデックスが示す x の成分を並べたベクトル。</translation>
    </message>
    <message>
        <source>Like shuffle, with the components of y numbered after those of x.</source>
        <translation>shuffle と同様ですが、x の成分に続けて y の成分に番号が付きます。</translation>
    </message>
    <message>
        <source>The number of components of a type; 4 for a vector of 3.</source>
        <translation>型の成分数。3 成分のベクトルでは 4 です。</translation>
    </message>
    <message>
        <source>Starts a copy between global and local memory. The whole group must call it with the same arguments.</source>
        <translation>グローバルメモリとローカルメモリの間のコピーを開始します。グループ全体が同じ引数で呼び出す必要があります。</translation>
    </message>
    <message>
        <source>Like async_work_group_copy, with a stride between the elements in global memory.</source>
        <translation>async_work_group_copy と同様ですが、グローバルメモリ側の要素間にストライドを指定します。</translation>
    </message>
    <message>
        <source>Waits for asynchronous copies to finish. The whole group must call it.</source>
        <translation>非同期コピーの完了を待ちます。グループ全体で呼び出す必要があります。</translation>
    </message>
    <message>
        <source>Hints that these elements will be read soon.</source>
        <translation>これらの要素をまもなく読み出すというヒントを与えます。</translation>
    </message>
    <message>
        <source>The generic pointer as a global one, or NULL if it points elsewhere.</source>
        <translation>汎用ポインタをグローバルポインタに変換します。他の空間を指していれば NULL です。</translation>
    </message>
    <message>
        <source>The generic pointer as a local one, or NULL if it points elsewhere.</source>
        <translation>汎用ポインタをローカルポインタに変換します。他の空間を指していれば NULL です。</translation>
    </message>
    <message>
        <source>The generic pointer as a private one, or NULL if it points elsewhere.</source>
        <translation>汎用ポインタをプライベートポインタに変換します。他の空間を指していれば NULL です。</translation>
    </message>
    <message>
        <source>The fence flag for the memory into which a generic pointer points.</source>
        <translation>汎用ポインタが指すメモリに対応するフェンスフラグ。</translation>
    </message>
    <message>
        <source>Adds to *p in one indivisible step, and returns the old value.</source>
        <translation>*p にアトミックに加算し、元の値を返します。</translation>
    </message>
    <message>
        <source>Subtracts from *p in one indivisible step, and returns the old value.</source>
        <translation>*p からアトミックに減算し、元の値を返します。</translation>
    </message>
    <message>
        <source>Adds one to *p in one indivisible step, and returns the old value.</source>
        <translation>*p にアトミックに 1 を加え、元の値を返します。</translation>
    </message>
    <message>
        <source>Subtracts one from *p in one indivisible step, and returns the old value.</source>
        <translation>*p からアトミックに 1 を引き、元の値を返します。</translation>
    </message>
    <message>
        <source>Replaces *p in one indivisible step, and returns the old value.</source>
        <translation>*p をアトミックに置き換え、元の値を返します。</translation>
    </message>
    <message>
        <source>Gives an atomic object its first value. This write itself is not atomic.</source>
        <translation>アトミックオブジェクトを初期化します。この書き込み自体はアトミックではありません。</translation>
    </message>
    <message>
        <source>Orders this work-item&apos;s memory accesses as seen from the given scope.</source>
        <translation>指定したスコープから見た、このワークアイテムのメモリアクセスの順序を保証します。</translation>
    </message>
    <message>
        <source>Writes an atomic object.</source>
        <translation>アトミックオブジェクトに書き込みます。</translation>
    </message>
    <message>
        <source>Reads an atomic object.</source>
        <translation>アトミックオブジェクトを読み出します。</translation>
    </message>
    <message>
        <source>Replaces an atomic object&apos;s value and returns the old one.</source>
        <translation>アトミックオブジェクトの値を置き換え、元の値を返します。</translation>
    </message>
    <message>
        <source>Stores the value if the object equals *expected; otherwise copies the object to *expected.</source>
        <translation>オブジェクトが *expected と等しければ値を格納し、異なればオブジェクトを *expected にコピーします。</translation>
    </message>
    <message>
        <source>Like the strong form, but it may fail although the values are equal, so use it in a loop.</source>
        <translation>strong 版と同様ですが、値が等しくても失敗することがあるため、ループの中で使います。</translation>
    </message>
    <message>
        <source>Applies the operation to an atomic object and returns the old value.</source>
        <translation>アトミックオブジェクトに演算を適用し、元の値を返します。</translation>
    </message>
    <message>
        <source>Sets the flag and returns whether it was set before.</source>
        <translation>フラグを立て、すでに立っていたかどうかを返します。</translation>
    </message>
    <message>
        <source>Clears the flag.</source>
        <translation>フラグをクリアします。</translation>
    </message>
    <message>
        <source>Takes a packet from a pipe. Returns 0 on success.</source>
        <translation>パイプからパケットを取り出します。成功すると 0 を返します。</translation>
    </message>
    <message>
        <source>Puts a packet into a pipe. Returns 0 on success.</source>
        <translation>パイプにパケットを入れます。成功すると 0 を返します。</translation>
    </message>
    <message>
        <source>Reserves consecutive packets for this work-item to read or write.</source>
        <translation>このワークアイテムが読み書きする連続したパケットを予約します。</translation>
    </message>
    <message>
        <source>Declares that all packets of a reservation have been read or written.</source>
        <translation>予約したパケットの読み書きがすべて終わったことを通知します。</translation>
    </message>
    <message>
        <source>Reserves consecutive packets for the whole group. All must call it.</source>
        <translation>グループ全体のために連続したパケットを予約します。グループ全体で呼び出す必要があります。</translation>
    </message>
    <message>
        <source>Ends the group&apos;s reservation. All must call it.</source>
        <translation>グループの予約を終了します。グループ全体で呼び出す必要があります。</translation>
    </message>
    <message>
        <source>Whether a reservation succeeded.</source>
        <translation>予約が成功したかどうか。</translation>
    </message>
    <message>
        <source>The number of packets that the pipe can hold.</source>
        <translation>パイプに格納できるパケット数。</translation>
    </message>
    <message>
        <source>The block&apos;s work-group size should be a multiple of this number, for speed.</source>
        <translation>ブロックのワークグループサイズをこの数の倍数にすると高速になります。</translation>
    </message>
    <message>
        <source>The square root of x*x + y*y, without intermediate overflow.</source>
        <translation>x*x + y*y の平方根。途中でオーバーフローしません。</translation>
    </message>
    <message>
        <source>A faster form of the float function, accurate to about 10 bits.</source>
        <translation>float 版の関数の高速版。精度は約 10 ビットです。</translation>
    </message>
    <message>
        <source>The number of leading zero bits.</source>
        <translation>最上位から連続する 0 のビットの数。</translation>
    </message>
    <message>
        <source>The number of trailing zero bits. OpenCL C 2.0.</source>
        <translation>最下位から連続する 0 のビットの数。OpenCL C 2.0。</translation>
    </message>
    <message>
        <source>The number of bits that are 1.</source>
        <translation>1 のビットの数。</translation>
    </message>
    <message>
        <source>Like vload_half, from an address aligned to the whole vector. For a width of 3, the offset is multiplied by 4.</source>
        <translation>vload_half と同様ですが、ベクトル全体にアラインされたアドレスから読み出します。幅が 3 の場合、オフセットは 4 倍されます。</translation>
    </message>
    <message>
        <source>Like vstore_half, to an address aligned to the whole vector. For a width of 3, the offset is multiplied by 4.</source>
        <translation>vstore_half と同様ですが、ベクトル全体にアラインされたアドレスに書き込みます。幅が 3 の場合、オフセットは 4 倍されます。</translation>
    </message>
    <message>
        <source>Replaces *p only if it equals the expected value, atomically. Returns the old value.</source>
        <translation>*p が期待値と等しい場合にだけ、アトミックに置き換えます。元の値を返します。</translation>
    </message>
    <message>
        <source>Stores the minimum or maximum of *p and the value, atomically. Returns the old value.</source>
        <translation>*p と値の最小値または最大値をアトミックに格納します。元の値を返します。</translation>
    </message>
    <message>
        <source>Combines *p bit by bit with the value, atomically. Returns the old value.</source>
        <translation>*p と値のビット演算をアトミックに行います。元の値を返します。</translation>
    </message>
    <message>
        <source>The number of packets in the pipe. It may change at any moment.</source>
        <translation>パイプ内のパケット数。いつでも変わる可能性があります。</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>The graphics or video device named in the context&apos;s properties cannot share with these OpenCL devices.</source>
        <translation>コンテキストのプロパティで指定したグラフィックスデバイスまたはビデオデバイスは、これらの OpenCL デバイスと共有できません。</translation>
    </message>
    <message>
        <source>Create both on the same GPU. The extension&apos;s clGetDeviceIDsFrom function lists the devices that match.</source>
        <translation>両方を同じ GPU 上に作成してください。対応するデバイスは、拡張機能の clGetDeviceIDsFrom 関数で列挙できます。</translation>
    </message>
    <message>
        <source>The graphics or video resource cannot be shared, or the memory object was not made from one.</source>
        <translation>グラフィックスまたはビデオのリソースを共有できないか、メモリオブジェクトがそのリソースから作成されていません。</translation>
    </message>
    <message>
        <source>Create it on the device named in the context&apos;s properties, with a type and usage that the extension allows. Make only one memory object from it.</source>
        <translation>コンテキストのプロパティで指定したデバイス上に、拡張機能が認める型と用途で作成してください。そこから作るメモリオブジェクトは 1 つだけにします。</translation>
    </message>
    <message>
        <source>OpenCL has already acquired the shared resource.</source>
        <translation>OpenCL は共有リソースをすでに獲得しています。</translation>
    </message>
    <message>
        <source>It was acquired twice with no release in between.</source>
        <translation>解放せずに 2 回獲得しました。</translation>
    </message>
    <message>
        <source>Match every acquire with a release, on error paths too.</source>
        <translation>エラー処理の経路も含め、獲得と解放を必ず対にしてください。</translation>
    </message>
    <message>
        <source>The shared resource was used or released while OpenCL had not acquired it.</source>
        <translation>OpenCL が獲得していない共有リソースを使用または解放しました。</translation>
    </message>
    <message>
        <source>The acquire is missing or failed, or the resource was released too early.</source>
        <translation>獲得していないか、獲得に失敗したか、解放が早すぎました。</translation>
    </message>
    <message>
        <source>Acquire it and check the result, enqueue the work, then release it once.</source>
        <translation>獲得して結果を確認し、処理をエンキューしてから、1 回だけ解放してください。</translation>
    </message>
    <message>
        <source>Imagination has reserved this code and published no meaning for it.</source>
        <translation>Imagination が予約しているコードで、意味は公開されていません。</translation>
    </message>
    <message>
        <source>It presumably comes from a private extension of a PowerVR driver.</source>
        <translation>PowerVR ドライバの非公開の拡張機能によるものと思われます。</translation>
    </message>
    <message>
        <source>Note which call returned it and ask the device&apos;s vendor.</source>
        <translation>どの呼び出しが返したかを控えて、デバイスのベンダーに問い合わせてください。</translation>
    </message>
    <message>
        <source>The OpenGL context named in the properties is not one that OpenCL can share with.</source>
        <translation>プロパティで指定した OpenGL コンテキストは、OpenCL と共有できません。</translation>
    </message>
    <message>
        <source>No OpenGL context was current on this thread, so the handles in the properties are null.</source>
        <translation>このスレッドにカレントの OpenGL コンテキストがなかったため、プロパティのハンドルが NULL になっています。</translation>
    </message>
    <message>
        <source>Make it current first. Pass both the context and its display or device context, from the API that made it: GLX, EGL or WGL.</source>
        <translation>先にカレントにしてください。コンテキストと、そのディスプレイまたはデバイスコンテキストの両方を、作成元の API (GLX、EGL、WGL) から取得して渡します。</translation>
    </message>
    <message>
        <source>Ask each platform for its matching device with clGetGLContextInfoKHR, or make both run on the same GPU.</source>
        <translation>clGetGLContextInfoKHR で各プラットフォームに対応するデバイスを問い合わせるか、両方を同じ GPU で動かしてください。</translation>
    </message>
    <message>
        <source>The OpenCL loader is installed, but it found no driver that works.</source>
        <translation>OpenCL ローダはインストールされていますが、動作するドライバが見つかりませんでした。</translation>
    </message>
    <message>
        <source>Install the OpenCL driver from your GPU&apos;s vendor, or a CPU driver such as PoCL. Run clwb doctor first: it finds which cause applies.</source>
        <translation>GPU ベンダーの OpenCL ドライバか、PoCL などの CPU 用ドライバをインストールしてください。まず clwb doctor を実行すると、どの原因に当たるかがわかります。</translation>
    </message>
    <message>
        <source>A file in /etc/OpenCL/vendors names a driver library that was removed or moved, or lies outside the linker&apos;s path.</source>
        <translation>/etc/OpenCL/vendors のファイルが指すドライバのライブラリが、削除または移動されたか、リンカの検索パスの外にあります。</translation>
    </message>
    <message>
        <source>Reinstall the driver, or put the library&apos;s full path in the .icd file. clwb doctor finds whether this is the cause.</source>
        <translation>ドライバを再インストールするか、.icd ファイルにライブラリのフルパスを書いてください。これが原因かどうかは clwb doctor でわかります。</translation>
    </message>
    <message>
        <source>The driver&apos;s library is there, but no .icd file tells the loader about it. This is typical of a container in which nvidia-smi works.</source>
        <translation>ドライバのライブラリはありますが、それをローダに知らせる .icd ファイルがありません。nvidia-smi は動くコンテナでよく起こります。</translation>
    </message>
    <message>
        <source>Add a file such as /etc/OpenCL/vendors/nvidia.icd whose only line is the library&apos;s name, here libnvidia-opencl.so.1. clwb doctor finds whether this is the cause.</source>
        <translation>/etc/OpenCL/vendors/nvidia.icd などのファイルを追加し、ライブラリ名 (この例では libnvidia-opencl.so.1) を 1 行だけ書いてください。これが原因かどうかは clwb doctor でわかります。</translation>
    </message>
    <message>
        <source>The program runs in a conda environment, whose own loader does not look in the system&apos;s folder of drivers. Programs outside it still work.</source>
        <translation>プログラムが conda 環境で動いており、その環境のローダはシステムのドライバフォルダを見ません。環境の外のプログラムは動作します。</translation>
    </message>
    <message>
        <source>Install ocl-icd-system in the environment, or set OCL_ICD_VENDORS to /etc/OpenCL/vendors. clwb doctor finds whether this is the cause.</source>
        <translation>環境に ocl-icd-system をインストールするか、OCL_ICD_VENDORS を /etc/OpenCL/vendors に設定してください。これが原因かどうかは clwb doctor でわかります。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver was updated while the old kernel module is still loaded.</source>
        <translation>古いカーネルモジュールがロードされたまま、NVIDIA ドライバが更新されました。</translation>
    </message>
    <message>
        <source>Restart the computer; if that does not help, reinstall a single version of the driver. clwb doctor finds whether this is the cause.</source>
        <translation>コンピュータを再起動してください。直らなければ、1 つのバージョンのドライバだけを再インストールします。これが原因かどうかは clwb doctor でわかります。</translation>
    </message>
    <message>
        <source>The device supports this kind of partition but could not be divided that way.</source>
        <translation>デバイスはこの分割方式に対応していますが、指定どおりには分割できませんでした。</translation>
    </message>
    <message>
        <source>The device cannot be split any further.</source>
        <translation>デバイスをこれ以上分割できません。</translation>
    </message>
    <message>
        <source>Ask for fewer parts, or use the whole device.</source>
        <translation>分割数を減らすか、デバイス全体を使ってください。</translation>
    </message>
    <message>
        <source>The counts for the partition ask for more than the device has.</source>
        <translation>分割に指定した個数が、デバイスにある数を超えています。</translation>
    </message>
    <message>
        <source>The counts add up to too many compute units, or one is below 1.</source>
        <translation>個数の合計が演算ユニット数を超えているか、1 未満の値があります。</translation>
    </message>
    <message>
        <source>Keep each count at 1 or more and their sum within CL_DEVICE_MAX_COMPUTE_UNITS.</source>
        <translation>各個数を 1 以上にし、合計を CL_DEVICE_MAX_COMPUTE_UNITS 以内にしてください。</translation>
    </message>
    <message>
        <source>The partition names a compute unit that does not exist.</source>
        <translation>分割の指定に、存在しない演算ユニットがあります。</translation>
    </message>
    <message>
        <source>A number in the list of names is out of range.</source>
        <translation>名前のリストに範囲外の番号があります。</translation>
    </message>
    <message>
        <source>Number the units from 0, stay below CL_DEVICE_MAX_COMPUTE_UNITS, and end with CL_PARTITION_BY_NAMES_LIST_END_EXT.</source>
        <translation>ユニットの番号は 0 以上 CL_DEVICE_MAX_COMPUTE_UNITS 未満とし、CL_PARTITION_BY_NAMES_LIST_END_EXT で終端してください。</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that the command used an EGL image that OpenCL had not acquired.</source>
        <translation>イベントのステータスの場合、OpenCL が獲得していない EGL イメージをコマンドが使ったことを示します。</translation>
    </message>
    <message>
        <source>The image was never acquired, or was released too early.</source>
        <translation>イメージを獲得していないか、解放が早すぎました。</translation>
    </message>
    <message>
        <source>Put its use between clEnqueueAcquireEGLObjectsKHR and clEnqueueReleaseEGLObjectsKHR.</source>
        <translation>clEnqueueAcquireEGLObjectsKHR と clEnqueueReleaseEGLObjectsKHR の間で使ってください。</translation>
    </message>
    <message>
        <source>The EGL image or fence is not valid, or the memory object was not made from an EGL image.</source>
        <translation>EGL のイメージまたはフェンスが無効か、メモリオブジェクトが EGL イメージから作成されていません。</translation>
    </message>
    <message>
        <source>Creating the EGL object failed, or an ordinary memory object was passed.</source>
        <translation>EGL オブジェクトの作成に失敗したか、通常のメモリオブジェクトを渡しました。</translation>
    </message>
    <message>
        <source>Check eglGetError, and acquire only objects from clCreateFromEGLImageKHR.</source>
        <translation>eglGetError を確認し、clCreateFromEGLImageKHR で作成したオブジェクトだけを獲得してください。</translation>
    </message>
    <message>
        <source>The accelerator object is not valid.</source>
        <translation>アクセラレータオブジェクトが無効です。</translation>
    </message>
    <message>
        <source>Creating it failed unnoticed, or it has been released.</source>
        <translation>作成の失敗を見落としたか、すでに解放されています。</translation>
    </message>
    <message>
        <source>Check the error from clCreateAcceleratorINTEL.</source>
        <translation>clCreateAcceleratorINTEL のエラーを確認してください。</translation>
    </message>
    <message>
        <source>The accelerator&apos;s type is unknown, or is not the one that the kernel needs.</source>
        <translation>アクセラレータのタイプが不明か、カーネルが必要とするものと異なります。</translation>
    </message>
    <message>
        <source>The wrong constant was given as the type.</source>
        <translation>タイプに誤った定数を指定しました。</translation>
    </message>
    <message>
        <source>Use the kernel&apos;s type, such as CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL.</source>
        <translation>CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL など、カーネルに合ったタイプを使ってください。</translation>
    </message>
    <message>
        <source>The accelerator&apos;s descriptor is not valid.</source>
        <translation>アクセラレータの記述子が無効です。</translation>
    </message>
    <message>
        <source>It is null, has the wrong size or holds values that do not go together.</source>
        <translation>NULL であるか、サイズが違うか、値の組み合わせが矛盾しています。</translation>
    </message>
    <message>
        <source>Fill in every field of the struct for this type, and pass its sizeof.</source>
        <translation>このタイプの構造体のフィールドをすべて設定し、その sizeof を渡してください。</translation>
    </message>
    <message>
        <source>No device in the context has this type of accelerator.</source>
        <translation>コンテキストに、このタイプのアクセラレータを持つデバイスがありません。</translation>
    </message>
    <message>
        <source>The GPU or its driver lacks the feature.</source>
        <translation>GPU またはそのドライバにこの機能がありません。</translation>
    </message>
    <message>
        <source>Look for the extension, such as cl_intel_motion_estimation, in CL_DEVICE_EXTENSIONS.</source>
        <translation>CL_DEVICE_EXTENSIONS に cl_intel_motion_estimation などの拡張機能があるか確認してください。</translation>
    </message>
    <message>
        <source>The pipe from the host to the FPGA has no room for another packet.</source>
        <translation>ホストから FPGA へのパイプに、パケットを入れる空きがありません。</translation>
    </message>
    <message>
        <source>The kernel is not reading, or reads more slowly than the host writes.</source>
        <translation>カーネルが読み出していないか、読み出しがホストの書き込みより遅れています。</translation>
    </message>
    <message>
        <source>Check that the kernel is running, and write again later.</source>
        <translation>カーネルが実行中であることを確認し、後でもう一度書き込んでください。</translation>
    </message>
    <message>
        <source>The pipe from the FPGA to the host has no packet waiting.</source>
        <translation>FPGA からホストへのパイプにパケットがありません。</translation>
    </message>
    <message>
        <source>The kernel has not written the next packet yet.</source>
        <translation>カーネルが次のパケットをまだ書き込んでいません。</translation>
    </message>
    <message>
        <source>Check that the kernel is running, and read again later.</source>
        <translation>カーネルが実行中であることを確認し、後でもう一度読み出してください。</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that the kernel stopped itself and reported a failure.</source>
        <translation>イベントのステータスの場合、カーネルが自ら停止して失敗を報告したことを示します。</translation>
    </message>
    <message>
        <source>A work-item called arm_terminate_kernel with ARM_TERMINATION_FAILURE.</source>
        <translation>ワークアイテムが ARM_TERMINATION_FAILURE を指定して arm_terminate_kernel を呼び出しました。</translation>
    </message>
    <message>
        <source>Find that call in the kernel and see which condition led to it.</source>
        <translation>カーネル内でその呼び出しを探し、どの条件で到達したかを調べてください。</translation>
    </message>
    <message>
        <source>The context has been terminated and takes no more work.</source>
        <translation>コンテキストは終了済みで、これ以上処理を受け付けません。</translation>
    </message>
    <message>
        <source>Some part of the program called clTerminateContextKHR on it.</source>
        <translation>プログラムのどこかで、このコンテキストに clTerminateContextKHR を呼び出しました。</translation>
    </message>
    <message>
        <source>Release its objects and create a new context.</source>
        <translation>そのオブジェクトを解放し、新しいコンテキストを作成してください。</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that the command was cancelled before it ran.</source>
        <translation>イベントのステータスの場合、コマンドが実行前にキャンセルされたことを示します。</translation>
    </message>
    <message>
        <source>clCancelCommandsIMG cancelled it, or a command that it was waiting for.</source>
        <translation>clCancelCommandsIMG が、このコマンドか、それが待っていたコマンドをキャンセルしました。</translation>
    </message>
    <message>
        <source>Enqueue it again if you still need the result.</source>
        <translation>結果がまだ必要なら、もう一度エンキューしてください。</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that the GPU had a page fault while the command ran.</source>
        <translation>イベントのステータスの場合、コマンドの実行中に GPU でページフォールトが起きたことを示します。</translation>
    </message>
    <message>
        <source>This kernel, or one running beside it, probably went outside a buffer.</source>
        <translation>このカーネルか同時に動いていたカーネルが、バッファの範囲外にアクセスしたと考えられます。</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that work-group protection detected an error.</source>
        <translation>イベントのステータスの場合、ワークグループ保護がエラーを検出したことを示します。</translation>
    </message>
    <message>
        <source>The check enabled by CL_CONTEXT_WORKGROUP_PROTECTION_IMG failed while the command ran.</source>
        <translation>CL_CONTEXT_WORKGROUP_PROTECTION_IMG で有効にした検査が、コマンドの実行中に失敗しました。</translation>
    </message>
    <message>
        <source>Discard the results and run it again. Tell the device&apos;s vendor if it keeps happening.</source>
        <translation>結果を破棄して再実行してください。繰り返し起こる場合はデバイスのベンダーに連絡してください。</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that the GPU had a fault while the command ran.</source>
        <translation>イベントのステータスの場合、コマンドの実行中に GPU で障害が起きたことを示します。</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that a memory error could not be corrected.</source>
        <translation>イベントのステータスの場合、メモリエラーを訂正できなかったことを示します。</translation>
    </message>
    <message>
        <source>The device&apos;s memory was corrupted beyond what ECC can repair.</source>
        <translation>デバイスのメモリが、ECC で訂正できないほど壊れました。</translation>
    </message>
    <message>
        <source>Upload the data and run the command again. Have the hardware checked if it keeps happening.</source>
        <translation>データをアップロードし直してコマンドを再実行してください。繰り返し起こる場合はハードウェアの点検を受けてください。</translation>
    </message>
    <message>
        <source>The command buffer is not valid.</source>
        <translation>コマンドバッファが無効です。</translation>
    </message>
    <message>
        <source>Check the error from clCreateCommandBufferKHR.</source>
        <translation>clCreateCommandBufferKHR のエラーを確認してください。</translation>
    </message>
    <message>
        <source>The list of sync points to wait for is not valid.</source>
        <translation>待機する同期ポイントのリストが無効です。</translation>
    </message>
    <message>
        <source>The count and the list disagree, or a sync point comes from another command buffer.</source>
        <translation>個数とリストが一致しないか、別のコマンドバッファの同期ポイントが含まれています。</translation>
    </message>
    <message>
        <source>Pass 0 and NULL, or sync points of commands recorded earlier in this buffer.</source>
        <translation>0 と NULL を渡すか、このバッファに先に記録したコマンドの同期ポイントを渡してください。</translation>
    </message>
    <message>
        <source>The queue cannot be used with this command buffer.</source>
        <translation>このキューは、このコマンドバッファには使えません。</translation>
    </message>
    <message>
        <source>The queue lacks a property that command buffers need, or has one that they do not support.</source>
        <translation>コマンドバッファに必要なプロパティがキューにないか、対応していないプロパティがあります。</translation>
    </message>
    <message>
        <source>Give it CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR and no others, and record and run on the same queue.</source>
        <translation>CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR のプロパティだけを指定し、記録と実行に同じキューを使ってください。</translation>
    </message>
    <message>
        <source>The handle is not that of a mutable command in this command buffer.</source>
        <translation>ハンドルが、このコマンドバッファの変更可能なコマンドのものではありません。</translation>
    </message>
    <message>
        <source>It was never set, or comes from another command buffer.</source>
        <translation>設定されていないか、別のコマンドバッファのものです。</translation>
    </message>
    <message>
        <source>Use the handle that clCommandNDRangeKernelKHR gave when the command was recorded.</source>
        <translation>コマンドの記録時に clCommandNDRangeKernelKHR が返したハンドルを使ってください。</translation>
    </message>
    <message>
        <source>The semaphore is not valid.</source>
        <translation>セマフォが無効です。</translation>
    </message>
    <message>
        <source>Check the error from clCreateSemaphoreWithPropertiesKHR.</source>
        <translation>clCreateSemaphoreWithPropertiesKHR のエラーを確認してください。</translation>
    </message>
    <message>
        <source>This code has no official name; NVIDIA&apos;s driver gives it for various failures, mostly after a kernel has crashed.</source>
        <translation>このコードに正式な名前はありません。NVIDIA のドライバがさまざまな失敗で返しますが、多くはカーネルのクラッシュ後です。</translation>
    </message>
    <message>
        <source>An earlier kernel read or wrote outside a buffer. The error surfaces on a later call, and the context is often unusable afterwards.</source>
        <translation>先に実行したカーネルがバッファの範囲外を読み書きしました。エラーは後の呼び出しで現れ、以後コンテキストが使えなくなることもよくあります。</translation>
    </message>
    <message>
        <source>After a launch, suspect some other bad memory access, such as a misaligned pointer. The code also appears when a context that shares with OpenGL cannot be created.</source>
        <translation>起動の後なら、アラインされていないポインタなど、別の不正なメモリアクセスが疑われます。OpenGL と共有するコンテキストを作成できないときにも、このコードが返ります。</translation>
    </message>
    <message>
        <source>The memory object was not made from a gralloc buffer.</source>
        <translation>メモリオブジェクトが gralloc バッファから作成されていません。</translation>
    </message>
    <message>
        <source>An ordinary buffer or image is in the list.</source>
        <translation>リストに通常のバッファまたはイメージが含まれています。</translation>
    </message>
    <message>
        <source>Pass only objects created with CL_MEM_USE_GRALLOC_PTR_IMG.</source>
        <translation>CL_MEM_USE_GRALLOC_PTR_IMG で作成したオブジェクトだけを渡してください。</translation>
    </message>
    <message>
        <source>The value does not suit this kernel argument.</source>
        <translation>値がこのカーネル引数に合いません。</translation>
    </message>
    <message>
        <source>A value was given for a __local argument, which takes only a size.</source>
        <translation>サイズだけを取る __local 引数に値を指定しました。</translation>
    </message>
    <message>
        <source>Pass the number of bytes to reserve, and NULL as the value.</source>
        <translation>確保するバイト数を渡し、値には NULL を渡してください。</translation>
    </message>
    <message>
        <source>NULL was given for an argument that is passed by value.</source>
        <translation>値渡しの引数に NULL を指定しました。</translation>
    </message>
    <message>
        <source>Pass the address of a variable of the argument&apos;s type.</source>
        <translation>引数と同じ型の変数のアドレスを渡してください。</translation>
    </message>
    <message>
        <source>A read_only image argument was given a CL_MEM_WRITE_ONLY image, or a write_only one a CL_MEM_READ_ONLY image.</source>
        <translation>read_only のイメージ引数に CL_MEM_WRITE_ONLY のイメージを、または write_only の引数に CL_MEM_READ_ONLY のイメージを渡しました。</translation>
    </message>
    <message>
        <source>Create the image with flags that allow what the kernel does with it.</source>
        <translation>カーネルでの使い方を許すフラグでイメージを作成してください。</translation>
    </message>
    <message>
        <source>The size does not match the type of this kernel argument.</source>
        <translation>サイズがこのカーネル引数の型と一致しません。</translation>
    </message>
    <message>
        <source>Use cl_int, cl_float and the other cl_ types, and sizeof(cl_mem) for a buffer. A float3 takes 16 bytes.</source>
        <translation>cl_int、cl_float などの cl_ 型を使い、バッファには sizeof(cl_mem) を指定してください。float3 は 16 バイトです。</translation>
    </message>
    <message>
        <source>A __local argument was given a size of 0.</source>
        <translation>__local 引数のサイズに 0 を指定しました。</translation>
    </message>
    <message>
        <source>Pass the number of bytes that one work-group needs, and NULL as the value.</source>
        <translation>1 つのワークグループに必要なバイト数を渡し、値には NULL を渡してください。</translation>
    </message>
    <message>
        <source>The arguments are set in the wrong order, or a struct is padded differently on the host and on the device.</source>
        <translation>引数を設定する順序が違うか、構造体のパディングがホストとデバイスで異なります。</translation>
    </message>
    <message>
        <source>Check the indices against the kernel&apos;s parameters. Build shared structs from cl_ types, largest first.</source>
        <translation>インデックスをカーネルの引数リストと照らし合わせてください。共有する構造体は、cl_ 型を大きい順に並べて作ります。</translation>
    </message>
    <message>
        <source>The kernel has an argument that was never set.</source>
        <translation>カーネルに未設定の引数があります。</translation>
    </message>
    <message>
        <source>An index was skipped, or clSetKernelArg failed and its error was ignored.</source>
        <translation>インデックスを飛ばしたか、clSetKernelArg の失敗を無視しました。</translation>
    </message>
    <message>
        <source>Set every index below CL_KERNEL_NUM_ARGS, including __local arguments, and check each result.</source>
        <translation>__local 引数も含め、CL_KERNEL_NUM_ARGS 未満のすべてのインデックスを設定し、毎回結果を確認してください。</translation>
    </message>
    <message>
        <source>The arguments were set on another kernel object. Each clCreateKernel makes a new one with nothing set.</source>
        <translation>引数を別のカーネルオブジェクトに設定しました。clCreateKernel は毎回、何も設定されていない新しいオブジェクトを作ります。</translation>
    </message>
    <message>
        <source>Create the kernel once, and set and launch that same object.</source>
        <translation>カーネルは 1 回だけ作成し、その同じオブジェクトに引数を設定して起動してください。</translation>
    </message>
    <message>
        <source>The number of dimensions is not one that the device supports.</source>
        <translation>デバイスが対応していない次元数です。</translation>
    </message>
    <message>
        <source>work_dim is 0 or above 3. The number of work-items may have been passed in its place.</source>
        <translation>work_dim が 0 か、3 を超えています。代わりにワークアイテム数を渡した可能性があります。</translation>
    </message>
    <message>
        <source>Pass 1, 2 or 3, and put the sizes in an array of that many size_t values.</source>
        <translation>1、2、3 のいずれかを渡し、サイズはその個数の size_t の配列に入れてください。</translation>
    </message>
    <message>
        <source>The local size does not suit the global size, the kernel or the device.</source>
        <translation>ローカルサイズが、グローバルサイズ、カーネル、またはデバイスに合いません。</translation>
    </message>
    <message>
        <source>The global size is not a multiple of the local size in some dimension. Uneven groups are optional even in OpenCL 3.0.</source>
        <translation>いずれかの次元で、グローバルサイズがローカルサイズの倍数になっていません。不均一なグループは OpenCL 3.0 でもオプション機能です。</translation>
    </message>
    <message>
        <source>Round the global size up and make the kernel skip the extra work-items, or pass NULL as the local size.</source>
        <translation>グローバルサイズを切り上げて余分なワークアイテムをカーネルでスキップするか、ローカルサイズに NULL を渡してください。</translation>
    </message>
    <message>
        <source>The local sizes multiplied together exceed the limit for this kernel on this device. A group of 32 by 32 has 1024 work-items.</source>
        <translation>ローカルサイズの積が、このデバイスでのこのカーネルの上限を超えています。32×32 のグループは 1024 ワークアイテムです。</translation>
    </message>
    <message>
        <source>Keep the product within CL_KERNEL_WORK_GROUP_SIZE, which can be lower than the device&apos;s own maximum.</source>
        <translation>積を CL_KERNEL_WORK_GROUP_SIZE 以内にしてください。この値はデバイス自体の最大値より小さいことがあります。</translation>
    </message>
    <message>
        <source>The kernel declares reqd_work_group_size and was launched with another size. Some drivers also refuse NULL for such a kernel.</source>
        <translation>reqd_work_group_size を宣言したカーネルを、別のサイズで起動しました。このようなカーネルでは NULL も拒否するドライバがあります。</translation>
    </message>
    <message>
        <source>Pass exactly the size in CL_KERNEL_COMPILE_WORK_GROUP_SIZE.</source>
        <translation>CL_KERNEL_COMPILE_WORK_GROUP_SIZE のサイズをそのまま渡してください。</translation>
    </message>
    <message>
        <source>A local size is 0 or garbage, because the array is shorter than work_dim or holds int instead of size_t.</source>
        <translation>配列が work_dim より短いか、size_t ではなく int の配列であるため、ローカルサイズが 0 または不定値になっています。</translation>
    </message>
    <message>
        <source>Pass an array of size_t with a value of at least 1 for each dimension.</source>
        <translation>各次元に 1 以上の値を入れた size_t の配列を渡してください。</translation>
    </message>
    <message>
        <source>A local size exceeds the limit for its dimension. The third limit is often much lower than the first two.</source>
        <translation>ローカルサイズがその次元の上限を超えています。3 次元目の上限は、最初の 2 つよりずっと小さいことがよくあります。</translation>
    </message>
    <message>
        <source>The global offset cannot be used.</source>
        <translation>このグローバルオフセットは使えません。</translation>
    </message>
    <message>
        <source>The offset plus the global size overflows the device&apos;s size_t, often because the offset was negative. OpenCL 1.0 allows no offset at all.</source>
        <translation>オフセットとグローバルサイズの和がデバイスの size_t の範囲を超えています。多くはオフセットが負だったためです。OpenCL 1.0 ではオフセット自体が使えません。</translation>
    </message>
    <message>
        <source>Pass NULL, or an array of size_t with an offset of 0 or more for each dimension.</source>
        <translation>NULL か、各次元に 0 以上のオフセットを入れた size_t の配列を渡してください。</translation>
    </message>
    <message>
        <source>The list of events to wait for is not valid.</source>
        <translation>イベントの待機リストが無効です。</translation>
    </message>
    <message>
        <source>The count and the list disagree: a count above 0 with a null list, or a list with a count of 0.</source>
        <translation>個数とリストが一致しません。個数が 1 以上なのにリストが NULL か、リストがあるのに個数が 0 です。</translation>
    </message>
    <message>
        <source>Pass 0 and NULL to wait for nothing; otherwise pass real events and their number.</source>
        <translation>何も待たないなら 0 と NULL を、待つなら有効なイベントとその個数を渡してください。</translation>
    </message>
    <message>
        <source>An event in the list has been released, or was never set because the call that should have made it failed.</source>
        <translation>リスト内のイベントが解放済みか、それを作るはずの呼び出しが失敗して未設定のままです。</translation>
    </message>
    <message>
        <source>Check every enqueue, and release an event only after its last use in a list.</source>
        <translation>エンキューの結果を毎回確認し、イベントはリストで使い終えてから解放してください。</translation>
    </message>
    <message>
        <source>The event is not valid.</source>
        <translation>イベントが無効です。</translation>
    </message>
    <message>
        <source>The event was never set, because the enqueue failed or was given NULL as its last argument.</source>
        <translation>エンキューが失敗したか、最後の引数が NULL だったため、イベントが設定されていません。</translation>
    </message>
    <message>
        <source>Pass the address of the cl_event to the enqueue, and check the result before using the event.</source>
        <translation>エンキューに cl_event のアドレスを渡し、結果を確認してからイベントを使ってください。</translation>
    </message>
    <message>
        <source>The event has been released.</source>
        <translation>イベントはすでに解放されています。</translation>
    </message>
    <message>
        <source>Read its status and times first, then release it once.</source>
        <translation>先にステータスと時刻を読み出してから、1 回だけ解放してください。</translation>
    </message>
    <message>
        <source>The event is not a user event.</source>
        <translation>このイベントはユーザーイベントではありません。</translation>
    </message>
    <message>
        <source>Set the status only of events from clCreateUserEvent.</source>
        <translation>ステータスを設定するのは、clCreateUserEvent で作成したイベントだけにしてください。</translation>
    </message>
    <message>
        <source>The call is not allowed in this state, or needs a feature that the device lacks.</source>
        <translation>この状態では許されない呼び出しか、デバイスにない機能が必要です。</translation>
    </message>
    <message>
        <source>The device lacks an optional feature, such as images, shared virtual memory, pipes or SPIR-V. OpenCL 3.0 guarantees none of these.</source>
        <translation>イメージ、共有仮想メモリ、パイプ、SPIR-V などのオプション機能がデバイスにありません。OpenCL 3.0 はどれも保証していません。</translation>
    </message>
    <message>
        <source>Query the feature first, for example with CL_DEVICE_IMAGE_SUPPORT, CL_DEVICE_SVM_CAPABILITIES or CL_DEVICE_IL_VERSION.</source>
        <translation>先に CL_DEVICE_IMAGE_SUPPORT、CL_DEVICE_SVM_CAPABILITIES、CL_DEVICE_IL_VERSION などで機能の有無を問い合わせてください。</translation>
    </message>
    <message>
        <source>The program still has kernel objects, or an earlier build of it is still running.</source>
        <translation>プログラムにカーネルオブジェクトが残っているか、前のビルドがまだ実行中です。</translation>
    </message>
    <message>
        <source>Release its kernels and wait for that build, or create a new program.</source>
        <translation>カーネルを解放してそのビルドの終了を待つか、新しいプログラムを作成してください。</translation>
    </message>
    <message>
        <source>The object was created with a flag that forbids this access from the host, such as CL_MEM_HOST_NO_ACCESS.</source>
        <translation>オブジェクトが、CL_MEM_HOST_NO_ACCESS など、ホストからのこのアクセスを禁じるフラグで作成されています。</translation>
    </message>
    <message>
        <source>Create it without that flag, or copy through another buffer.</source>
        <translation>そのフラグなしで作成するか、別のバッファを経由してコピーしてください。</translation>
    </message>
    <message>
        <source>The properties ask to share with a graphics context that this device cannot share with, or with two graphics APIs at once.</source>
        <translation>プロパティで、このデバイスとは共有できないグラフィックスコンテキストか、2 つのグラフィックス API を同時に指定しています。</translation>
    </message>
    <message>
        <source>Name one graphics API, and choose the device that does the drawing.</source>
        <translation>グラフィックス API は 1 つだけ指定し、描画を行っているデバイスを選んでください。</translation>
    </message>
    <message>
        <source>The OpenGL object does not exist, has no storage or is of the wrong kind.</source>
        <translation>OpenGL オブジェクトが存在しないか、記憶領域がないか、種類が違います。</translation>
    </message>
    <message>
        <source>The object has no storage yet, or the texture is incomplete because its filter expects mipmaps that it lacks.</source>
        <translation>オブジェクトにまだ記憶領域がないか、フィルタが必要とするミップマップがないためテクスチャが不完全です。</translation>
    </message>
    <message>
        <source>Call glBufferData, glTexImage2D or glRenderbufferStorage first. Set a texture&apos;s GL_TEXTURE_MIN_FILTER to GL_NEAREST or GL_LINEAR.</source>
        <translation>先に glBufferData、glTexImage2D、または glRenderbufferStorage を呼び出してください。テクスチャの GL_TEXTURE_MIN_FILTER は GL_NEAREST か GL_LINEAR にします。</translation>
    </message>
    <message>
        <source>The memory object is an ordinary one that was not made from an OpenGL object.</source>
        <translation>OpenGL オブジェクトから作成されていない、通常のメモリオブジェクトです。</translation>
    </message>
    <message>
        <source>Pass only objects from clCreateFromGLBuffer, clCreateFromGLTexture or clCreateFromGLRenderbuffer.</source>
        <translation>clCreateFromGLBuffer、clCreateFromGLTexture、clCreateFromGLRenderbuffer で作成したオブジェクトだけを渡してください。</translation>
    </message>
    <message>
        <source>The buffer&apos;s size is 0 or more than the device allows for one buffer.</source>
        <translation>バッファのサイズが 0 か、デバイスのバッファ 1 つあたりの上限を超えています。</translation>
    </message>
    <message>
        <source>The size is 0 or above CL_DEVICE_MAX_MEM_ALLOC_SIZE. That limit is often only a quarter of the device&apos;s memory.</source>
        <translation>サイズが 0 か、CL_DEVICE_MAX_MEM_ALLOC_SIZE を超えています。この上限はデバイスメモリの 4 分の 1 しかないことがよくあります。</translation>
    </message>
    <message>
        <source>Create no buffer for empty data, and split large data over several buffers.</source>
        <translation>空のデータにはバッファを作らず、大きなデータは複数のバッファに分けてください。</translation>
    </message>
    <message>
        <source>The size was worked out in int and overflowed, or came from a negative number.</source>
        <translation>サイズを int で計算してオーバーフローしたか、負の数から求めました。</translation>
    </message>
    <message>
        <source>Work it out in size_t, and print it before the call.</source>
        <translation>size_t で計算し、呼び出しの前に値を出力してください。</translation>
    </message>
    <message>
        <source>The image has no such mipmap level, or the driver cannot share it.</source>
        <translation>イメージにそのミップマップレベルがないか、ドライバがそのレベルを共有できません。</translation>
    </message>
    <message>
        <source>The level is outside the image&apos;s range, or the driver shares only level 0 of an OpenGL texture.</source>
        <translation>レベルがイメージの範囲外か、ドライバが OpenGL テクスチャのレベル 0 しか共有しません。</translation>
    </message>
    <message>
        <source>Use level 0, or check the number of levels and that the device has cl_khr_mipmap_image.</source>
        <translation>レベル 0 を使うか、レベル数と、デバイスに cl_khr_mipmap_image があることを確認してください。</translation>
    </message>
    <message>
        <source>The global size is missing, 0 or too large for the device.</source>
        <translation>グローバルサイズが未指定か、0 か、デバイスには大きすぎます。</translation>
    </message>
    <message>
        <source>A global size is 0, from empty input or a division that rounded down. Devices older than OpenCL 2.1 refuse this, while newer ones should do nothing.</source>
        <translation>入力が空か、除算で切り捨てられたため、グローバルサイズが 0 です。OpenCL 2.1 より前のデバイスはこれを拒否し、それ以降のデバイスは何もしないことになっています。</translation>
    </message>
    <message>
        <source>Skip the launch when there is no work, and round divisions up.</source>
        <translation>処理がないときは起動を省き、除算は切り上げてください。</translation>
    </message>
    <message>
        <source>A size is huge, because it was negative or the array holds int instead of size_t.</source>
        <translation>負の値だったか、size_t ではなく int の配列であるため、サイズが巨大になっています。</translation>
    </message>
    <message>
        <source>Pass an array of size_t with one value for each dimension.</source>
        <translation>次元ごとに値を 1 つ入れた size_t の配列を渡してください。</translation>
    </message>
    <message>
        <source>The list of properties has a name or a value that the driver does not accept.</source>
        <translation>プロパティのリストに、ドライバが受け付けない名前または値があります。</translation>
    </message>
    <message>
        <source>The list has an unknown or repeated name, or lacks its closing 0.</source>
        <translation>リストに不明な名前や重複した名前があるか、終端の 0 がありません。</translation>
    </message>
    <message>
        <source>Write pairs of name and value, each name once, and end with 0.</source>
        <translation>名前と値を対にして各名前を 1 回ずつ書き、0 で終端してください。</translation>
    </message>
    <message>
        <source>A property belongs to an extension that this driver lacks, such as OpenGL sharing.</source>
        <translation>OpenGL との共有など、このドライバにない拡張機能のプロパティがあります。</translation>
    </message>
    <message>
        <source>Look for the extension in CL_DEVICE_EXTENSIONS before using its properties.</source>
        <translation>プロパティを使う前に、CL_DEVICE_EXTENSIONS にその拡張機能があるか確認してください。</translation>
    </message>
    <message>
        <source>The image description is missing or inconsistent.</source>
        <translation>イメージ記述子がないか、内容が矛盾しています。</translation>
    </message>
    <message>
        <source>Some fields of cl_image_desc were left uninitialised, or a pitch was given without a host pointer.</source>
        <translation>cl_image_desc に未初期化のフィールドがあるか、ホストポインタなしでピッチを指定しました。</translation>
    </message>
    <message>
        <source>Zero the whole struct, then set image_type and the sizes that this type needs.</source>
        <translation>構造体全体を 0 で初期化してから、image_type とそのタイプに必要なサイズを設定してください。</translation>
    </message>
    <message>
        <source>The compiler does not accept the options.</source>
        <translation>コンパイラがオプションを受け付けません。</translation>
    </message>
    <message>
        <source>An option is misspelt, belongs to another vendor or is meant for the linker.</source>
        <translation>オプションのつづりが違うか、他のベンダー用か、リンカ用です。</translation>
    </message>
    <message>
        <source>Remove the option that the build log names. Pass linker options to clLinkProgram.</source>
        <translation>ビルドログに示されたオプションを削除してください。リンカオプションは clLinkProgram に渡します。</translation>
    </message>
    <message>
        <source>The linker does not accept the options.</source>
        <translation>リンカがオプションを受け付けません。</translation>
    </message>
    <message>
        <source>Compiler options such as -D or -I were passed to the linker, or -enable-link-options without -create-library.</source>
        <translation>-D や -I などのコンパイラオプションをリンカに渡したか、-create-library なしで -enable-link-options を指定しました。</translation>
    </message>
    <message>
        <source>Give compiler options to clCompileProgram, and try linking with none.</source>
        <translation>コンパイラオプションは clCompileProgram に渡し、リンクはオプションなしで試してください。</translation>
    </message>
    <message>
        <source>There are too many sub-devices or too many compute units in all, or a count is negative.</source>
        <translation>サブデバイスの数か演算ユニットの合計が多すぎるか、個数が負です。</translation>
    </message>
    <message>
        <source>Stay within CL_DEVICE_PARTITION_MAX_SUB_DEVICES and CL_DEVICE_MAX_COMPUTE_UNITS.</source>
        <translation>CL_DEVICE_PARTITION_MAX_SUB_DEVICES と CL_DEVICE_MAX_COMPUTE_UNITS の範囲に収めてください。</translation>
    </message>
    <message>
        <source>The pipe&apos;s packet size or number of packets is not allowed.</source>
        <translation>パイプのパケットサイズまたはパケット数が不正です。</translation>
    </message>
    <message>
        <source>One of them is 0, or a packet is larger than the device allows.</source>
        <translation>どちらかが 0 か、パケットがデバイスの上限より大きくなっています。</translation>
    </message>
    <message>
        <source>Make both at least 1, and keep the packet within CL_DEVICE_PIPE_MAX_PACKET_SIZE.</source>
        <translation>どちらも 1 以上にし、パケットを CL_DEVICE_PIPE_MAX_PACKET_SIZE 以内にしてください。</translation>
    </message>
    <message>
        <source>A queue_t argument was not given a valid device-side queue.</source>
        <translation>queue_t 引数に有効なデバイス側キューが渡されていません。</translation>
    </message>
    <message>
        <source>An ordinary host queue was passed, or creating the device-side queue failed.</source>
        <translation>通常のホスト側キューを渡したか、デバイス側キューの作成に失敗しました。</translation>
    </message>
    <message>
        <source>Create it with CL_QUEUE_ON_DEVICE and CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, and check the result.</source>
        <translation>CL_QUEUE_ON_DEVICE と CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE を指定して作成し、結果を確認してください。</translation>
    </message>
    <message>
        <source>The SPIR-V module has no specialisation constant with that id.</source>
        <translation>SPIR-V モジュールに、その ID の特殊化定数がありません。</translation>
    </message>
    <message>
        <source>The id does not match any SpecId in the module.</source>
        <translation>ID がモジュール内のどの SpecId とも一致しません。</translation>
    </message>
    <message>
        <source>List the SpecId decorations with spirv-dis, and use one of those numbers.</source>
        <translation>spirv-dis で SpecId デコレーションを一覧し、そのいずれかの番号を使ってください。</translation>
    </message>
    <message>
        <source>A buffer or a __local argument is larger than the kernel declares that it can be.</source>
        <translation>バッファまたは __local 引数が、カーネルの宣言した上限より大きくなっています。</translation>
    </message>
    <message>
        <source>The kernel limits the argument&apos;s size, for example with SPIR-V&apos;s MaxByteOffset decoration.</source>
        <translation>SPIR-V の MaxByteOffset デコレーションなどで、カーネルが引数のサイズを制限しています。</translation>
    </message>
    <message>
        <source>Pass a smaller buffer or size, or rebuild the module with a higher limit.</source>
        <translation>バッファやサイズを小さくするか、上限を上げてモジュールを再ビルドしてください。</translation>
    </message>
    <message>
        <source>Count both in bytes, not elements, and keep their sum within the buffer&apos;s CL_MEM_SIZE.</source>
        <translation>どちらも要素数ではなくバイト数で数え、和をバッファの CL_MEM_SIZE 以内にしてください。</translation>
    </message>
    <message>
        <source>The space for a query&apos;s answer is too small, or the driver does not know the query.</source>
        <translation>クエリの結果を受け取る領域が小さすぎるか、ドライバがそのクエリに対応していません。</translation>
    </message>
    <message>
        <source>Ask for the size first by passing NULL as the value. Check that the device has the version or extension that the query belongs to.</source>
        <translation>まず値に NULL を渡してサイズを問い合わせてください。クエリに必要なバージョンや拡張機能がデバイスにあることも確認します。</translation>
    </message>
    <message>
        <source>The flags contradict each other, such as CL_MEM_READ_ONLY with CL_MEM_WRITE_ONLY, or CL_MEM_USE_HOST_PTR with CL_MEM_COPY_HOST_PTR.</source>
        <translation>CL_MEM_READ_ONLY と CL_MEM_WRITE_ONLY、CL_MEM_USE_HOST_PTR と CL_MEM_COPY_HOST_PTR など、フラグが矛盾しています。</translation>
    </message>
    <message>
        <source>Give one access flag, and do not combine CL_MEM_USE_HOST_PTR with another host-pointer flag.</source>
        <translation>アクセスフラグは 1 つだけにし、CL_MEM_USE_HOST_PTR を他のホストポインタ用フラグと併用しないでください。</translation>
    </message>
    <message>
        <source>A pointer that the call needs is null, or a count is 0 although its list is given. A source file that failed to load is a common reason.</source>
        <translation>必要なポインタが NULL か、リストがあるのに個数が 0 です。ソースファイルの読み込み失敗がよくある原因です。</translation>
    </message>
    <message>
        <source>Print the arguments just before the call, and check each count against its list.</source>
        <translation>呼び出しの直前に引数を出力し、各個数をリストと照らし合わせてください。</translation>
    </message>
    <message>
        <source>The devices in the list belong to different platforms, and a context can span only one.</source>
        <translation>リストのデバイスが別々のプラットフォームに属しています。コンテキストは複数のプラットフォームにまたがれません。</translation>
    </message>
    <message>
        <source>Create one context for each platform. CL_DEVICE_PLATFORM says where a device belongs.</source>
        <translation>プラットフォームごとにコンテキストを作成してください。デバイスの所属は CL_DEVICE_PLATFORM でわかります。</translation>
    </message>
    <message>
        <source>The device type is not one that the platform knows.</source>
        <translation>プラットフォームが認識しないデバイスタイプです。</translation>
    </message>
    <message>
        <source>The type is 0, uninitialised or another kind of constant. Some drivers also refuse CL_DEVICE_TYPE_CUSTOM.</source>
        <translation>タイプが 0 か、未初期化か、別の種類の定数です。CL_DEVICE_TYPE_CUSTOM を拒否するドライバもあります。</translation>
    </message>
    <message>
        <source>Pass CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_CPU or CL_DEVICE_TYPE_ALL.</source>
        <translation>CL_DEVICE_TYPE_GPU、CL_DEVICE_TYPE_CPU、CL_DEVICE_TYPE_ALL のいずれかを渡してください。</translation>
    </message>
    <message>
        <source>The platform is not valid, or none was given and the loader chose none.</source>
        <translation>プラットフォームが無効か、指定がなくローダも選択しませんでした。</translation>
    </message>
    <message>
        <source>No platform was passed. Whether NULL works depends on the loader, so the same code can run on one computer and fail on another.</source>
        <translation>プラットフォームを渡していません。NULL で動くかどうかはローダ次第なので、同じコードでもコンピュータによって成否が分かれます。</translation>
    </message>
    <message>
        <source>Take a platform from clGetPlatformIDs. Pass it to clGetDeviceIDs, and as CL_CONTEXT_PLATFORM in the context&apos;s properties.</source>
        <translation>clGetPlatformIDs でプラットフォームを取得し、clGetDeviceIDs と、コンテキストのプロパティの CL_CONTEXT_PLATFORM に渡してください。</translation>
    </message>
    <message>
        <source>clGetPlatformIDs failed or found nothing, so the platform variable was never filled in.</source>
        <translation>clGetPlatformIDs が失敗したか何も見つけなかったため、プラットフォームの変数が未設定です。</translation>
    </message>
    <message>
        <source>Check its result and the number of platforms. If there are none, run clwb doctor.</source>
        <translation>戻り値とプラットフォーム数を確認してください。1 つもなければ clwb doctor を実行します。</translation>
    </message>
    <message>
        <source>OCL_ICD_DEFAULT_PLATFORM is not the index of a platform, which leaves the ocl-icd loader without a default.</source>
        <translation>OCL_ICD_DEFAULT_PLATFORM がどのプラットフォームの番号でもないため、ocl-icd ローダにデフォルトがありません。</translation>
    </message>
    <message>
        <source>Unset OCL_ICD_DEFAULT_PLATFORM.</source>
        <translation>OCL_ICD_DEFAULT_PLATFORM の設定を解除してください。</translation>
    </message>
    <message>
        <source>The device is not valid, or does not belong with the other objects of the call.</source>
        <translation>デバイスが無効か、呼び出しの他のオブジェクトと対応していません。</translation>
    </message>
    <message>
        <source>clGetDeviceIDs failed, so the device variable was never filled in.</source>
        <translation>clGetDeviceIDs が失敗したため、デバイスの変数が未設定です。</translation>
    </message>
    <message>
        <source>Check its result, and use only as many devices as it reported.</source>
        <translation>戻り値を確認し、報告された数のデバイスだけを使ってください。</translation>
    </message>
    <message>
        <source>The device is not one of those that the context was created with.</source>
        <translation>コンテキストの作成時に指定したデバイスではありません。</translation>
    </message>
    <message>
        <source>Take the device from the context&apos;s CL_CONTEXT_DEVICES.</source>
        <translation>コンテキストの CL_CONTEXT_DEVICES からデバイスを取得してください。</translation>
    </message>
    <message>
        <source>PoCL could not create its cache folder, so it has no device to put in the context.</source>
        <translation>PoCL がキャッシュフォルダを作成できなかったため、コンテキストに入れるデバイスがありません。</translation>
    </message>
    <message>
        <source>Set POCL_CACHE_DIR to a folder that you can write to.</source>
        <translation>POCL_CACHE_DIR に書き込み可能なフォルダを設定してください。</translation>
    </message>
    <message>
        <source>The context is not valid, or the objects of the call belong to different contexts.</source>
        <translation>コンテキストが無効か、呼び出しのオブジェクトが別々のコンテキストに属しています。</translation>
    </message>
    <message>
        <source>The queue, kernel, buffers and events do not all come from one context. Two contexts share nothing, even on the same device.</source>
        <translation>キュー、カーネル、バッファ、イベントが同じコンテキストのものではありません。同じデバイス上でも、コンテキスト間では何も共有されません。</translation>
    </message>
    <message>
        <source>Create the context once and make every object from it.</source>
        <translation>コンテキストは 1 回だけ作成し、すべてのオブジェクトをそこから作ってください。</translation>
    </message>
    <message>
        <source>Creating the context failed unnoticed, or it has been released.</source>
        <translation>コンテキストの作成の失敗を見落としたか、すでに解放されています。</translation>
    </message>
    <message>
        <source>Check the error from clCreateContext, and release the context last.</source>
        <translation>clCreateContext のエラーを確認し、コンテキストは最後に解放してください。</translation>
    </message>
    <message>
        <source>The queue&apos;s properties are valid, but the device does not support them.</source>
        <translation>キューのプロパティは有効ですが、デバイスが対応していません。</translation>
    </message>
    <message>
        <source>The program asks for an optional feature, such as out-of-order execution or a device-side queue.</source>
        <translation>アウトオブオーダー実行やデバイス側キューなどのオプション機能を要求しています。</translation>
    </message>
    <message>
        <source>Ask only for what CL_DEVICE_QUEUE_PROPERTIES lists, or CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES for a device-side queue.</source>
        <translation>CL_DEVICE_QUEUE_PROPERTIES (デバイス側キューでは CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES) にあるものだけを要求してください。</translation>
    </message>
    <message>
        <source>The queue is not valid, either from the start or because a kernel crashed on it.</source>
        <translation>キューが無効です。最初から無効だったか、その上でカーネルがクラッシュしました。</translation>
    </message>
    <message>
        <source>A kernel ran for so long that the system reset the GPU, which Windows does after about two seconds. Small inputs pass, and large ones always fail after the same time.</source>
        <translation>カーネルの実行が長すぎて、システムが GPU をリセットしました。Windows では約 2 秒でリセットされます。小さな入力は成功し、大きな入力は毎回同じ時間で失敗します。</translation>
    </message>
    <message>
        <source>Split the work into shorter launches and check for endless loops, or use a GPU that drives no display.</source>
        <translation>処理を短い起動に分割して無限ループがないか確認するか、画面表示に使っていない GPU を使ってください。</translation>
    </message>
    <message>
        <source>If no kernel has run yet, the queue is probably null because its creation failed unnoticed.</source>
        <translation>まだカーネルを実行していないなら、作成の失敗を見落としてキューが NULL になっていると考えられます。</translation>
    </message>
    <message>
        <source>Check the error from clCreateCommandQueue or clCreateCommandQueueWithProperties.</source>
        <translation>clCreateCommandQueue または clCreateCommandQueueWithProperties のエラーを確認してください。</translation>
    </message>
    <message>
        <source>The queue has already been released, perhaps by a wrapper object that took it over without retaining it.</source>
        <translation>キューはすでに解放されています。retain せずに引き取ったラッパーオブジェクトが解放した可能性があります。</translation>
    </message>
    <message>
        <source>Release it once for each creation or retain, after its last use.</source>
        <translation>使い終えた後に、作成または retain 1 回につき 1 回だけ解放してください。</translation>
    </message>
    <message>
        <source>The host pointer and the memory flags disagree.</source>
        <translation>ホストポインタとメモリフラグが矛盾しています。</translation>
    </message>
    <message>
        <source>A pointer was passed without CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR, or one of those flags with a null pointer.</source>
        <translation>CL_MEM_COPY_HOST_PTR も CL_MEM_USE_HOST_PTR もなしにポインタを渡したか、これらのフラグと NULL ポインタを渡しました。</translation>
    </message>
    <message>
        <source>Pass both the flag and the pointer, or neither. CL_MEM_ALLOC_HOST_PTR on its own takes NULL.</source>
        <translation>フラグとポインタは、両方渡すかどちらも渡さないでください。CL_MEM_ALLOC_HOST_PTR 単独の場合は NULL を渡します。</translation>
    </message>
    <message>
        <source>A buffer or an image is not a valid memory object, or is of the wrong kind.</source>
        <translation>バッファまたはイメージが有効なメモリオブジェクトでないか、種類が違います。</translation>
    </message>
    <message>
        <source>The argument is a buffer, but the value given is host data or the cl_mem itself instead of its address.</source>
        <translation>引数はバッファですが、cl_mem のアドレスではなく、ホストのデータか cl_mem そのものを渡しています。</translation>
    </message>
    <message>
        <source>Pass sizeof(cl_mem) and the address of the cl_mem variable.</source>
        <translation>sizeof(cl_mem) と cl_mem 変数のアドレスを渡してください。</translation>
    </message>
    <message>
        <source>Creating the object failed unnoticed, or it has been released.</source>
        <translation>オブジェクトの作成の失敗を見落としたか、すでに解放されています。</translation>
    </message>
    <message>
        <source>Check the error from clCreateBuffer or clCreateImage, and release the object once, after its last use.</source>
        <translation>clCreateBuffer または clCreateImage のエラーを確認し、オブジェクトは使い終えてから 1 回だけ解放してください。</translation>
    </message>
    <message>
        <source>A buffer was given where an image is needed, or the reverse.</source>
        <translation>イメージが必要な箇所にバッファを渡したか、その逆です。</translation>
    </message>
    <message>
        <source>Use the calls and the kernel parameter type that fit the object.</source>
        <translation>オブジェクトに合った API とカーネル引数の型を使ってください。</translation>
    </message>
    <message>
        <source>The image format is missing or is not one that OpenCL defines.</source>
        <translation>イメージフォーマットが未指定か、OpenCL で定義されていないものです。</translation>
    </message>
    <message>
        <source>The channel order and the channel type do not go together. CL_RGB, for example, takes only packed types such as CL_UNORM_SHORT_565.</source>
        <translation>チャネルオーダーとチャネルタイプの組み合わせが不正です。たとえば CL_RGB には、CL_UNORM_SHORT_565 などのパック形式しか使えません。</translation>
    </message>
    <message>
        <source>Set both fields of cl_image_format to a pair from clGetSupportedImageFormats. Pad three channels to CL_RGBA.</source>
        <translation>cl_image_format の両フィールドに、clGetSupportedImageFormats が返す組を設定してください。3 チャネルはパディングして CL_RGBA にします。</translation>
    </message>
    <message>
        <source>The OpenGL object&apos;s internal format has no OpenCL counterpart.</source>
        <translation>OpenGL オブジェクトの内部フォーマットに対応するものが OpenCL にありません。</translation>
    </message>
    <message>
        <source>Create it with a sized four-channel format such as GL_RGBA8 or GL_RGBA32F.</source>
        <translation>GL_RGBA8 や GL_RGBA32F など、サイズ付きの 4 チャネルフォーマットで作成してください。</translation>
    </message>
    <message>
        <source>The device does not support an image of these dimensions.</source>
        <translation>デバイスはこの寸法のイメージに対応していません。</translation>
    </message>
    <message>
        <source>Compare with CL_DEVICE_IMAGE2D_MAX_WIDTH and the limits like it, and split larger images into tiles.</source>
        <translation>CL_DEVICE_IMAGE2D_MAX_WIDTH などの上限と比べ、大きなイメージはタイルに分割してください。</translation>
    </message>
    <message>
        <source>Print the sizes before the call. Pass 0 as the pitch for tightly packed rows, and whenever there is no host pointer.</source>
        <translation>呼び出しの前にサイズを出力してください。行間に隙間がない場合と、ホストポインタがない場合は、ピッチに 0 を渡します。</translation>
    </message>
    <message>
        <source>The sampler is not valid.</source>
        <translation>サンプラが無効です。</translation>
    </message>
    <message>
        <source>Creating it failed, it has been released, or something else was passed for a sampler_t argument.</source>
        <translation>作成に失敗したか、解放済みか、sampler_t 引数に別のものを渡しました。</translation>
    </message>
    <message>
        <source>Check the error from its creation, and pass sizeof(cl_sampler) and the address of the cl_sampler variable.</source>
        <translation>作成時のエラーを確認し、sizeof(cl_sampler) と cl_sampler 変数のアドレスを渡してください。</translation>
    </message>
    <message>
        <source>The program binary is not one that this device can use.</source>
        <translation>このデバイスでは使えないプログラムバイナリです。</translation>
    </message>
    <message>
        <source>The binary was built for another device or another version of the driver.</source>
        <translation>別のデバイス用、または別のバージョンのドライバ用にビルドされたバイナリです。</translation>
    </message>
    <message>
        <source>Build from source again. Key any cache of binaries by device name and driver version.</source>
        <translation>ソースからビルドし直してください。バイナリをキャッシュするなら、デバイス名とドライバのバージョンをキーにします。</translation>
    </message>
    <message>
        <source>The file was cut short or altered, for example by being written in text mode.</source>
        <translation>テキストモードで書き込んだなどの理由で、ファイルが途中で切れたか変化しています。</translation>
    </message>
    <message>
        <source>Write and read it in binary mode, with the length from CL_PROGRAM_BINARY_SIZES.</source>
        <translation>CL_PROGRAM_BINARY_SIZES の長さで、バイナリモードで読み書きしてください。</translation>
    </message>
    <message>
        <source>Read the build log, and shrink the __local arrays to fit CL_DEVICE_LOCAL_MEM_SIZE.</source>
        <translation>ビルドログを読み、__local 配列を CL_DEVICE_LOCAL_MEM_SIZE に収まるよう小さくしてください。</translation>
    </message>
    <message>
        <source>The compiler does not accept the build options.</source>
        <translation>コンパイラがビルドオプションを受け付けません。</translation>
    </message>
    <message>
        <source>An option is misspelt or unknown to this compiler. It may belong to another vendor, or be a -cl-std version that the device lacks.</source>
        <translation>オプションのつづりが違うか、このコンパイラが認識しません。他のベンダー用か、デバイスが対応していない -cl-std のバージョンかもしれません。</translation>
    </message>
    <message>
        <source>Remove or correct the option; the build log usually names it.</source>
        <translation>オプションを削除または修正してください。通常はビルドログに示されます。</translation>
    </message>
    <message>
        <source>A path after -I or a value after -D contains a space and was split in two.</source>
        <translation>-I のパスまたは -D の値に空白があり、2 つに分かれてしまいました。</translation>
    </message>
    <message>
        <source>The program object is not valid.</source>
        <translation>プログラムオブジェクトが無効です。</translation>
    </message>
    <message>
        <source>Creating the program failed unnoticed, or it has been released.</source>
        <translation>プログラムの作成の失敗を見落としたか、すでに解放されています。</translation>
    </message>
    <message>
        <source>Check the error from clCreateProgramWithSource or clCreateProgramWithBinary, and release the program after its last use.</source>
        <translation>clCreateProgramWithSource または clCreateProgramWithBinary のエラーを確認し、プログラムは使い終えてから解放してください。</translation>
    </message>
    <message>
        <source>The program has not been built successfully for this device.</source>
        <translation>プログラムがこのデバイス用に正しくビルドされていません。</translation>
    </message>
    <message>
        <source>The build failed and its error was ignored, or clBuildProgram was never called. A program loaded from a binary needs it too.</source>
        <translation>ビルドの失敗を無視したか、clBuildProgram を呼び出していません。バイナリからロードしたプログラムにもこの呼び出しが必要です。</translation>
    </message>
    <message>
        <source>Call clBuildProgram, check its result, and show the build log when it fails.</source>
        <translation>clBuildProgram を呼び出して結果を確認し、失敗したらビルドログを表示してください。</translation>
    </message>
    <message>
        <source>The program was built for some of the context&apos;s devices, but not for the one behind this queue.</source>
        <translation>プログラムはコンテキストの一部のデバイス用にビルドされていますが、このキューのデバイスは含まれていません。</translation>
    </message>
    <message>
        <source>Pass 0 and NULL as the device list of clBuildProgram to build for them all.</source>
        <translation>clBuildProgram のデバイスリストに 0 と NULL を渡すと、すべてのデバイス用にビルドされます。</translation>
    </message>
    <message>
        <source>The program has no kernel of that name.</source>
        <translation>プログラムにその名前のカーネルがありません。</translation>
    </message>
    <message>
        <source>The name is misspelt, or the function is not marked __kernel.</source>
        <translation>名前のつづりが違うか、関数に __kernel が付いていません。</translation>
    </message>
    <message>
        <source>The source was empty or cut short, or an #if left the kernel out. Such a program still builds.</source>
        <translation>ソースが空か、途中で切れているか、#if でカーネルが除外されています。それでもビルドは成功します。</translation>
    </message>
    <message>
        <source>Print CL_PROGRAM_SOURCE, and check the file&apos;s path, the lengths passed and the -D options.</source>
        <translation>CL_PROGRAM_SOURCE を出力し、ファイルのパス、渡した長さ、-D オプションを確認してください。</translation>
    </message>
    <message>
        <source>The kernel&apos;s parameters are not the same on all the devices that the program was built for.</source>
        <translation>カーネルの引数が、ビルド対象のデバイス間で一致しません。</translation>
    </message>
    <message>
        <source>Macros or separate binaries give it a different number or type of parameters on each device.</source>
        <translation>マクロや別々のバイナリのために、引数の数や型がデバイスごとに異なっています。</translation>
    </message>
    <message>
        <source>Keep one parameter list for all devices, or create a program for each.</source>
        <translation>すべてのデバイスで引数リストを揃えるか、デバイスごとにプログラムを作成してください。</translation>
    </message>
    <message>
        <source>The kernel object is not valid.</source>
        <translation>カーネルオブジェクトが無効です。</translation>
    </message>
    <message>
        <source>clCreateKernel failed unnoticed, usually after a failed build or with a wrong name.</source>
        <translation>clCreateKernel の失敗を見落としています。多くはビルドの失敗か名前の誤りです。</translation>
    </message>
    <message>
        <source>Check the errors from clBuildProgram and clCreateKernel.</source>
        <translation>clBuildProgram と clCreateKernel のエラーを確認してください。</translation>
    </message>
    <message>
        <source>The kernel has been released.</source>
        <translation>カーネルはすでに解放されています。</translation>
    </message>
    <message>
        <source>Release it once, after its last launch.</source>
        <translation>最後の起動の後に 1 回だけ解放してください。</translation>
    </message>
    <message>
        <source>The kernel has no argument with that index.</source>
        <translation>カーネルにそのインデックスの引数がありません。</translation>
    </message>
    <message>
        <source>The arguments were counted from 1, or the kernel has lost a parameter since the host code was written.</source>
        <translation>引数を 1 から数えたか、ホストコードを書いた後でカーネルの引数が減りました。</translation>
    </message>
    <message>
        <source>Count from 0 and stay below CL_KERNEL_NUM_ARGS.</source>
        <translation>0 から数え、CL_KERNEL_NUM_ARGS 未満にしてください。</translation>
    </message>
    <message>
        <source>The call succeeded.</source>
        <translation>呼び出しは成功しました。</translation>
    </message>
    <message>
        <source>The platform has no device of the type that was asked for.</source>
        <translation>プラットフォームに、要求したタイプのデバイスがありません。</translation>
    </message>
    <message>
        <source>The program asks one platform, usually the first, for a type of device that it lacks. The GPU may belong to another platform.</source>
        <translation>1 つのプラットフォーム (多くは最初のもの) に、そこにないタイプのデバイスを要求しています。GPU は別のプラットフォームに属しているかもしれません。</translation>
    </message>
    <message>
        <source>Search every platform, take -1 to mean &quot;none here&quot;, and fall back to CL_DEVICE_TYPE_ALL. If no platform lists the device, clwb doctor finds out why.</source>
        <translation>すべてのプラットフォームを探し、-1 は「ここにはない」とみなして、最後は CL_DEVICE_TYPE_ALL にフォールバックしてください。どのプラットフォームにもデバイスがなければ、clwb doctor で理由がわかります。</translation>
    </message>
    <message>
        <source>A driver is installed for a GPU that is absent, or too old or too new for it.</source>
        <translation>ドライバはありますが、対象の GPU が存在しないか、古すぎるか、新しすぎます。</translation>
    </message>
    <message>
        <source>Ignore that platform if another has your device; otherwise install a driver that supports the model. clwb doctor finds whether this is the cause.</source>
        <translation>別のプラットフォームに目的のデバイスがあれば、このプラットフォームは無視してください。なければ、その機種に対応したドライバをインストールします。これが原因かどうかは clwb doctor でわかります。</translation>
    </message>
    <message>
        <source>Join the group that owns the nodes, usually render or video, and log in again; a container needs them passed in. clwb doctor finds whether this is the cause.</source>
        <translation>ノードの所有グループ (通常は render か video) に参加し、ログインし直してください。コンテナにはノードを渡す必要があります。これが原因かどうかは clwb doctor でわかります。</translation>
    </message>
    <message>
        <source>Mesa&apos;s Rusticl platform offers no devices until they are switched on.</source>
        <translation>Mesa の Rusticl プラットフォームは、有効にするまでデバイスを提供しません。</translation>
    </message>
    <message>
        <source>Set RUSTICL_ENABLE to the driver for your hardware, such as radeonsi, iris or llvmpipe. clwb doctor finds whether this is the cause.</source>
        <translation>RUSTICL_ENABLE に、radeonsi、iris、llvmpipe など、ハードウェアに合ったドライバを設定してください。これが原因かどうかは clwb doctor でわかります。</translation>
    </message>
    <message>
        <source>PoCL offers no device when it cannot create its cache folder.</source>
        <translation>PoCL は、キャッシュフォルダを作成できないとデバイスを提供しません。</translation>
    </message>
    <message>
        <source>Set POCL_CACHE_DIR to a folder that you can write to. clwb doctor finds whether this is the cause.</source>
        <translation>POCL_CACHE_DIR に書き込み可能なフォルダを設定してください。これが原因かどうかは clwb doctor でわかります。</translation>
    </message>
    <message>
        <source>The device exists but cannot be used at the moment.</source>
        <translation>デバイスは存在しますが、現在は使用できません。</translation>
    </message>
    <message>
        <source>Another process has the GPU to itself, as in NVIDIA&apos;s exclusive compute mode.</source>
        <translation>NVIDIA の排他コンピュートモードなどで、別のプロセスが GPU を占有しています。</translation>
    </message>
    <message>
        <source>Wait for that process to end, or choose another device. nvidia-smi shows the mode and who is using the GPU.</source>
        <translation>そのプロセスの終了を待つか、別のデバイスを選んでください。モードと GPU の使用者は nvidia-smi で確認できます。</translation>
    </message>
    <message>
        <source>The device was reset or unplugged, or its driver is in a bad state.</source>
        <translation>デバイスがリセットされたか、取り外されたか、ドライバが異常な状態です。</translation>
    </message>
    <message>
        <source>Check CL_DEVICE_AVAILABLE. Restart the program, and the computer if that does not help.</source>
        <translation>CL_DEVICE_AVAILABLE を確認してください。プログラムを再起動し、直らなければコンピュータを再起動します。</translation>
    </message>
    <message>
        <source>The driver has no compiler for this device.</source>
        <translation>ドライバにこのデバイス用のコンパイラがありません。</translation>
    </message>
    <message>
        <source>The device runs only binaries built beforehand, as is usual for FPGAs and some embedded devices.</source>
        <translation>このデバイスは事前にビルドしたバイナリしか実行できません。FPGA や一部の組み込みデバイスでは一般的です。</translation>
    </message>
    <message>
        <source>Check CL_DEVICE_COMPILER_AVAILABLE. Build with the vendor&apos;s offline compiler and load the result with clCreateProgramWithBinary.</source>
        <translation>CL_DEVICE_COMPILER_AVAILABLE を確認してください。ベンダーのオフラインコンパイラでビルドし、clCreateProgramWithBinary でロードします。</translation>
    </message>
    <message>
        <source>The driver&apos;s compiler is a separate library that is missing or from another release.</source>
        <translation>ドライバのコンパイラは別のライブラリになっており、それが見つからないか、リリースが異なります。</translation>
    </message>
    <message>
        <source>Reinstall the whole driver, with all its packages from one release.</source>
        <translation>すべてのパッケージを同じリリースに揃えて、ドライバ全体を再インストールしてください。</translation>
    </message>
    <message>
        <source>The driver could not find memory for a buffer or an image.</source>
        <translation>ドライバがバッファまたはイメージのメモリを確保できませんでした。</translation>
    </message>
    <message>
        <source>A buffer is too large for the device. NVIDIA and others allocate at first use, so clCreateBuffer may have succeeded.</source>
        <translation>バッファがデバイスには大きすぎます。NVIDIA などは初回の使用時に確保するため、clCreateBuffer は成功していることがあります。</translation>
    </message>
    <message>
        <source>Keep each buffer within CL_DEVICE_MAX_MEM_ALLOC_SIZE, and process larger data in pieces.</source>
        <translation>各バッファを CL_DEVICE_MAX_MEM_ALLOC_SIZE 以内にし、大きなデータは分割して処理してください。</translation>
    </message>
    <message>
        <source>The buffers together, with those of other programs and the desktop, fill the device&apos;s memory.</source>
        <translation>他のプログラムやデスクトップの分と合わせて、バッファがデバイスのメモリを使い切っています。</translation>
    </message>
    <message>
        <source>Keep the total well below CL_DEVICE_GLOBAL_MEM_SIZE, and close other programs that use the GPU.</source>
        <translation>合計を CL_DEVICE_GLOBAL_MEM_SIZE より十分小さくし、GPU を使う他のプログラムを終了してください。</translation>
    </message>
    <message>
        <source>Buffers are created in a loop and never released.</source>
        <translation>ループ内でバッファを作成し、解放していません。</translation>
    </message>
    <message>
        <source>Reuse them, or match every creation with clReleaseMemObject.</source>
        <translation>バッファを再利用するか、作成と clReleaseMemObject を必ず対にしてください。</translation>
    </message>
    <message>
        <source>The device could not do the work, often because an earlier kernel crashed rather than because anything ran out.</source>
        <translation>デバイスが処理を実行できませんでした。多くの場合、リソース不足ではなく、先に実行したカーネルのクラッシュが原因です。</translation>
    </message>
    <message>
        <source>The kernel needs more __local memory than the device has.</source>
        <translation>カーネルに必要な __local メモリが、デバイスの容量を超えています。</translation>
    </message>
    <message>
        <source>Use smaller tiles. After setting the arguments, check that CL_KERNEL_LOCAL_MEM_SIZE is within CL_DEVICE_LOCAL_MEM_SIZE.</source>
        <translation>タイルを小さくしてください。引数の設定後、CL_KERNEL_LOCAL_MEM_SIZE が CL_DEVICE_LOCAL_MEM_SIZE 以内であることを確認します。</translation>
    </message>
    <message>
        <source>The work-group needs more registers or private memory than a compute unit has.</source>
        <translation>ワークグループに必要なレジスタまたはプライベートメモリが、演算ユニットの容量を超えています。</translation>
    </message>
    <message>
        <source>Keep the work-group within this kernel&apos;s CL_KERNEL_WORK_GROUP_SIZE, and shrink large private arrays.</source>
        <translation>ワークグループをこのカーネルの CL_KERNEL_WORK_GROUP_SIZE 以内にし、大きなプライベート配列を小さくしてください。</translation>
    </message>
    <message>
        <source>The device has run out of memory, or of room for more contexts and queues.</source>
        <translation>デバイスのメモリが尽きたか、コンテキストやキューをこれ以上作れません。</translation>
    </message>
    <message>
        <source>Release the objects that are no longer needed, and close other programs that use the GPU.</source>
        <translation>不要になったオブジェクトを解放し、GPU を使う他のプログラムを終了してください。</translation>
    </message>
    <message>
        <source>The driver could not get memory on the host, or failed internally and had no better code to give.</source>
        <translation>ドライバがホストのメモリを確保できなかったか、内部で失敗して他に適切なコードがありませんでした。</translation>
    </message>
    <message>
        <source>The process has run out of memory or address space. Leaked events and buffers, a 32-bit build or a memory limit are the usual reasons.</source>
        <translation>プロセスのメモリまたはアドレス空間が尽きました。イベントやバッファのリーク、32 ビットビルド、メモリ制限がよくある原因です。</translation>
    </message>
    <message>
        <source>Release every event and buffer, call clFinish now and then in long loops, and build for 64 bits. Check ulimit -v and any container limit.</source>
        <translation>イベントとバッファをすべて解放し、長いループでは時々 clFinish を呼び出し、64 ビットでビルドしてください。ulimit -v とコンテナの制限も確認します。</translation>
    </message>
    <message>
        <source>Run clwb doctor. Restart the computer if the driver has just been updated.</source>
        <translation>clwb doctor を実行してください。ドライバを更新した直後なら、コンピュータを再起動します。</translation>
    </message>
    <message>
        <source>The event has no timestamps to give.</source>
        <translation>イベントに取得できるタイムスタンプがありません。</translation>
    </message>
    <message>
        <source>The queue was created without profiling, so it keeps no timestamps.</source>
        <translation>キューがプロファイリングなしで作成されたため、タイムスタンプが記録されません。</translation>
    </message>
    <message>
        <source>Create the queue with CL_QUEUE_PROFILING_ENABLE.</source>
        <translation>CL_QUEUE_PROFILING_ENABLE を指定してキューを作成してください。</translation>
    </message>
    <message>
        <source>The command has not completed yet.</source>
        <translation>コマンドがまだ完了していません。</translation>
    </message>
    <message>
        <source>Call clWaitForEvents on the event before reading its times.</source>
        <translation>時刻を読み出す前に、そのイベントに clWaitForEvents を呼び出してください。</translation>
    </message>
    <message>
        <source>The event is a user event, which is never timed.</source>
        <translation>これはユーザーイベントで、時間は計測されません。</translation>
    </message>
    <message>
        <source>Time the event that the enqueue call gave back.</source>
        <translation>エンキュー呼び出しが返したイベントで計測してください。</translation>
    </message>
    <message>
        <source>The source and the destination of a copy overlap.</source>
        <translation>コピー元とコピー先が重なっています。</translation>
    </message>
    <message>
        <source>Both regions lie in one memory object, or in sub-buffers of one parent, and share some bytes.</source>
        <translation>両方の領域が同じメモリオブジェクト内か、同じ親のサブバッファ内にあり、一部のバイトが共通しています。</translation>
    </message>
    <message>
        <source>Correct the offsets, or copy through a temporary buffer.</source>
        <translation>オフセットを修正するか、一時バッファを経由してコピーしてください。</translation>
    </message>
    <message>
        <source>The two images of a copy have different formats.</source>
        <translation>コピー元とコピー先のイメージのフォーマットが異なります。</translation>
    </message>
    <message>
        <source>Their channel order or channel type differs, and a copy converts nothing.</source>
        <translation>チャネルオーダーかチャネルタイプが異なります。コピーでは変換は行われません。</translation>
    </message>
    <message>
        <source>Create both with the same cl_image_format, or convert in a kernel that reads one and writes the other.</source>
        <translation>両方を同じ cl_image_format で作成するか、一方から読み出してもう一方に書き込むカーネルで変換してください。</translation>
    </message>
    <message>
        <source>The image format is valid, but the device does not support it.</source>
        <translation>イメージフォーマットは有効ですが、デバイスが対応していません。</translation>
    </message>
    <message>
        <source>The format is an optional one, such as CL_RGB, or is not offered for this image type and these access flags.</source>
        <translation>CL_RGB などのオプションのフォーマットか、このイメージタイプとアクセスフラグでは使えないフォーマットです。</translation>
    </message>
    <message>
        <source>Choose from clGetSupportedImageFormats, called with the same type and flags. CL_RGBA with CL_UNORM_INT8 or CL_FLOAT is a safe choice.</source>
        <translation>同じタイプとフラグで clGetSupportedImageFormats を呼び出し、その中から選んでください。CL_RGBA と CL_UNORM_INT8 または CL_FLOAT の組み合わせなら確実です。</translation>
    </message>
    <message>
        <source>The kernel source did not compile or link, and the build log says why.</source>
        <translation>カーネルソースのコンパイルまたはリンクに失敗しました。理由はビルドログにあります。</translation>
    </message>
    <message>
        <source>The source has a mistake, such as a missing semicolon or an undeclared name.</source>
        <translation>セミコロンの抜けや未宣言の名前など、ソースに誤りがあります。</translation>
    </message>
    <message>
        <source>Read CL_PROGRAM_BUILD_LOG with clGetProgramBuildInfo and correct the first error. If the log shows no mistake, run clwb doctor to check the driver.</source>
        <translation>clGetProgramBuildInfo で CL_PROGRAM_BUILD_LOG を読み、最初のエラーを修正してください。ログに誤りがなければ、clwb doctor でドライバを調べます。</translation>
    </message>
    <message>
        <source>The source uses something that OpenCL C forbids, such as a variable-length array, a size_t kernel parameter or a kernel that returns a value.</source>
        <translation>可変長配列、size_t のカーネル引数、値を返すカーネルなど、OpenCL C で禁止されているものをソースで使っています。</translation>
    </message>
    <message>
        <source>Return void, give arrays constant sizes and pass sizes as uint or ulong. Mark a kernel&apos;s pointer parameters __global, __constant or __local, and declare __local variables only in kernels.</source>
        <translation>戻り値は void、配列のサイズは定数にし、サイズは uint か ulong で渡してください。カーネルのポインタ引数には __global、__constant、__local のいずれかを付け、__local 変数はカーネル内でのみ宣言します。</translation>
    </message>
    <message>
        <source>The log says that a call is ambiguous. The arguments of a built-in function have mixed or unexpected types, as in sqrt(2).</source>
        <translation>ログに、呼び出しがあいまい (ambiguous) と出ています。sqrt(2) のように、組み込み関数の引数の型が混在しているか、想定と異なります。</translation>
    </message>
    <message>
        <source>Cast the arguments to one type, and write float constants as 2.0f.</source>
        <translation>引数を 1 つの型にキャストし、float の定数は 2.0f のように書いてください。</translation>
    </message>
    <message>
        <source>The log says that a pointer changes address space. A __global, __local or __constant pointer was assigned or passed to one without that qualifier.</source>
        <translation>ログに、ポインタのアドレス空間が変わると出ています。__global、__local、__constant のポインタを、その修飾子のないポインタに代入したか渡しました。</translation>
    </message>
    <message>
        <source>Give the receiving variable or parameter the same qualifier.</source>
        <translation>受け取る側の変数や引数に同じ修飾子を付けてください。</translation>
    </message>
    <message>
        <source>The log mentions cl_khr_fp64. The source uses double, which the device lacks or which has not been enabled.</source>
        <translation>ログに cl_khr_fp64 と出ています。ソースで double を使っていますが、デバイスが対応していないか、有効にしていません。</translation>
    </message>
    <message>
        <source>Use float. If CL_DEVICE_DOUBLE_FP_CONFIG is not 0, add #pragma OPENCL EXTENSION cl_khr_fp64 : enable instead.</source>
        <translation>float を使ってください。CL_DEVICE_DOUBLE_FP_CONFIG が 0 でなければ、代わりに #pragma OPENCL EXTENSION cl_khr_fp64 : enable を追加します。</translation>
    </message>
    <message>
        <source>An included file was not found, or a function is declared but has no body.</source>
        <translation>インクルードファイルが見つからないか、宣言だけで本体のない関数があります。</translation>
    </message>
    <message>
        <source>Add -I and the header&apos;s folder to the build options, or add the body to the source.</source>
        <translation>ビルドオプションに -I とヘッダのフォルダを追加するか、ソースに本体を追加してください。</translation>
    </message>
    <message>
        <source>The region could not be mapped into the host&apos;s address space.</source>
        <translation>領域をホストのアドレス空間にマップできませんでした。</translation>
    </message>
    <message>
        <source>The region is too large, or earlier mappings were never undone.</source>
        <translation>領域が大きすぎるか、以前のマップを解除していません。</translation>
    </message>
    <message>
        <source>Map less at a time and match every map with clEnqueueUnmapMemObject, or create the object with CL_MEM_ALLOC_HOST_PTR.</source>
        <translation>一度にマップする量を減らし、マップと clEnqueueUnmapMemObject を必ず対にしてください。または CL_MEM_ALLOC_HOST_PTR でオブジェクトを作成します。</translation>
    </message>
    <message>
        <source>A sub-buffer starts at an offset that is not aligned as the device requires.</source>
        <translation>サブバッファの開始オフセットが、デバイスの要求するアラインメントを満たしていません。</translation>
    </message>
    <message>
        <source>The origin is not a multiple of CL_DEVICE_MEM_BASE_ADDR_ALIGN. That value is in bits, while the origin is in bytes.</source>
        <translation>origin が CL_DEVICE_MEM_BASE_ADDR_ALIGN の倍数ではありません。この値はビット単位、origin はバイト単位です。</translation>
    </message>
    <message>
        <source>Make the origin a multiple of that value divided by 8, or pass the whole buffer and an offset to the kernel.</source>
        <translation>origin を、この値を 8 で割った数の倍数にするか、バッファ全体とオフセットをカーネルに渡してください。</translation>
    </message>
    <message>
        <source>A command that this call waited for has failed.</source>
        <translation>この呼び出しが待っていたコマンドが失敗しました。</translation>
    </message>
    <message>
        <source>An earlier command failed while it ran, often a kernel that went outside a buffer. A user event set to a negative status has the same effect.</source>
        <translation>先行するコマンドが実行中に失敗しました。多くはカーネルの範囲外アクセスです。ユーザーイベントに負のステータスを設定した場合も同じです。</translation>
    </message>
    <message>
        <source>Read CL_EVENT_COMMAND_EXECUTION_STATUS of each event in the list. A negative value is the error to look up.</source>
        <translation>リスト内の各イベントの CL_EVENT_COMMAND_EXECUTION_STATUS を読み出してください。負の値が、調べるべきエラーです。</translation>
    </message>
    <message>
        <source>The source did not compile, and the build log says why.</source>
        <translation>ソースのコンパイルに失敗しました。理由はビルドログにあります。</translation>
    </message>
    <message>
        <source>The source has a mistake.</source>
        <translation>ソースに誤りがあります。</translation>
    </message>
    <message>
        <source>Read CL_PROGRAM_BUILD_LOG with clGetProgramBuildInfo and correct the first error.</source>
        <translation>clGetProgramBuildInfo で CL_PROGRAM_BUILD_LOG を読み、最初のエラーを修正してください。</translation>
    </message>
    <message>
        <source>An included header was not found.</source>
        <translation>インクルードするヘッダが見つかりませんでした。</translation>
    </message>
    <message>
        <source>Pass it in input_headers under the name that the #include uses, or add -I and its folder to the options.</source>
        <translation>#include と同じ名前で input_headers に渡すか、オプションに -I とそのフォルダを追加してください。</translation>
    </message>
    <message>
        <source>The driver has no linker for this device.</source>
        <translation>ドライバにこのデバイス用のリンカがありません。</translation>
    </message>
    <message>
        <source>The device has an embedded profile and comes without a compiler or a linker.</source>
        <translation>組み込みプロファイルのデバイスで、コンパイラやリンカが付属していません。</translation>
    </message>
    <message>
        <source>Check CL_DEVICE_LINKER_AVAILABLE. Link with the vendor&apos;s offline tools and load the result with clCreateProgramWithBinary.</source>
        <translation>CL_DEVICE_LINKER_AVAILABLE を確認してください。ベンダーのオフラインツールでリンクし、clCreateProgramWithBinary でロードします。</translation>
    </message>
    <message>
        <source>The compiled programs could not be linked.</source>
        <translation>コンパイル済みのプログラムをリンクできませんでした。</translation>
    </message>
    <message>
        <source>A function is defined in none of the input programs, or in more than one.</source>
        <translation>関数がどの入力プログラムにも定義されていないか、複数に定義されています。</translation>
    </message>
    <message>
        <source>Pass every compiled part once. If the call returned a program, its build log names the function.</source>
        <translation>コンパイル済みの各部分を 1 回ずつ渡してください。呼び出しがプログラムを返していれば、そのビルドログに関数名があります。</translation>
    </message>
    <message>
        <source>The device cannot be split any further, or has only one of the caches or NUMA nodes asked for.</source>
        <translation>デバイスをこれ以上分割できないか、指定したキャッシュや NUMA ノードが 1 つしかありません。</translation>
    </message>
    <message>
        <source>Check CL_DEVICE_PARTITION_MAX_SUB_DEVICES and CL_DEVICE_PARTITION_AFFINITY_DOMAIN, or use the whole device.</source>
        <translation>CL_DEVICE_PARTITION_MAX_SUB_DEVICES と CL_DEVICE_PARTITION_AFFINITY_DOMAIN を確認するか、デバイス全体を使ってください。</translation>
    </message>
    <message>
        <source>The driver kept no names or types for the kernel&apos;s arguments.</source>
        <translation>ドライバがカーネル引数の名前や型を保持していません。</translation>
    </message>
    <message>
        <source>The program was built without -cl-kernel-arg-info, or was not created from source.</source>
        <translation>プログラムが -cl-kernel-arg-info なしでビルドされたか、ソースから作成されていません。</translation>
    </message>
    <message>
        <source>Create it from source and add -cl-kernel-arg-info to the build options.</source>
        <translation>ソースから作成し、ビルドオプションに -cl-kernel-arg-info を追加してください。</translation>
    </message>
    <message>
        <source>OCL_ICD_VENDORS is set, and sends the loader to a place that has no driver.</source>
        <translation>OCL_ICD_VENDORS が設定されていて、ドライバのない場所をローダに見させています。</translation>
    </message>
    <message>
        <source>Unset it, and look for it in your shell&apos;s start-up files. clwb doctor finds whether this is the cause.</source>
        <translation>この変数の設定を解除し、シェルの起動ファイルに書かれていないか確認してください。これが原因かどうかは clwb doctor でわかります。</translation>
    </message>
    <message>
        <source>The handle is not valid, or belongs to a different GPU from the OpenCL device.</source>
        <translation>ハンドルが無効か、OpenCL デバイスとは別の GPU のものです。</translation>
    </message>
    <message>
        <source>The resource is of the wrong kind, is shared already, or comes from a different device from the context&apos;s.</source>
        <translation>リソースの種類が違うか、すでに共有されているか、コンテキストとは別のデバイスのものです。</translation>
    </message>
    <message>
        <source>OpenGL runs on a different GPU or driver from the OpenCL platform, as on laptops with two GPUs.</source>
        <translation>GPU が 2 つあるノート PC などで、OpenGL が OpenCL プラットフォームとは別の GPU またはドライバで動いています。</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed; the loader, the headers and a working display are not enough. This is common in virtual machines, containers and WSL.</source>
        <translation>OpenCL ドライバがインストールされていません。ローダやヘッダがあり、画面が映っていても、ドライバがあるとは限りません。仮想マシン、コンテナ、WSL でよく起こります。</translation>
    </message>
    <message>
        <source>Run the kernels one at a time with “clwb run --check”, and guard their indices.</source>
        <translation>「clwb run --check」でカーネルを 1 つずつ実行し、インデックスに範囲チェックを入れてください。</translation>
    </message>
    <message>
        <source>The driver gives no further detail.</source>
        <translation>ドライバはこれ以上詳しい理由を示しません。</translation>
    </message>
    <message>
        <source>Discard the results, read the system log, and run the kernel with “clwb run --check”.</source>
        <translation>結果を破棄し、システムログを確認して、「clwb run --check」でカーネルを実行してください。</translation>
    </message>
    <message>
        <source>Check every index against the length, and that buffer sizes are in bytes, not elements. Run the kernel with “clwb run --check” to find the line, then start again with a new context.</source>
        <translation>すべてのインデックスが長さの範囲内か、バッファサイズが要素数ではなくバイト数かを確認してください。「clwb run --check」でカーネルを実行して該当する行を見つけ、新しいコンテキストでやり直します。</translation>
    </message>
    <message>
        <source>After a launch, run the kernel with “clwb run --check”. For a context, try without the OpenGL properties, and check that OpenGL runs on the NVIDIA GPU.</source>
        <translation>起動の後に出た場合は、「clwb run --check」でカーネルを実行してください。コンテキストの作成時なら、OpenGL のプロパティなしで試し、OpenGL が NVIDIA の GPU で動いているか確認します。</translation>
    </message>
    <message>
        <source>The host type has a different size, such as size_t for int or double for float. For a buffer, its length may have been given instead of the size of its handle.</source>
        <translation>int に size_t、float に double など、ホスト側の型のサイズが異なります。バッファの場合は、ハンドルのサイズではなくバッファの長さを指定した可能性があります。</translation>
    </message>
    <message>
        <source>One dimension of the work-group is larger than the device allows.</source>
        <translation>ワークグループのいずれかの次元がデバイスの上限を超えています。</translation>
    </message>
    <message>
        <source>Keep each dimension within CL_DEVICE_MAX_WORK_ITEM_SIZES, and their product within CL_KERNEL_WORK_GROUP_SIZE.</source>
        <translation>各次元を CL_DEVICE_MAX_WORK_ITEM_SIZES 以内に、その積を CL_KERNEL_WORK_GROUP_SIZE 以内にしてください。</translation>
    </message>
    <message>
        <source>An argument of the call is out of range, is null or conflicts with another.</source>
        <translation>呼び出しの引数が範囲外か、NULL か、他の引数と矛盾しています。</translation>
    </message>
    <message>
        <source>The offset plus the size goes past the end of the buffer.</source>
        <translation>オフセットとサイズの和がバッファの末尾を超えています。</translation>
    </message>
    <message>
        <source>A dimension is larger than the device allows.</source>
        <translation>いずれかの次元がデバイスの上限を超えています。</translation>
    </message>
    <message>
        <source>A dimension is 0, often because a picture failed to load, or the row pitch does not fit the width.</source>
        <translation>いずれかの次元が 0 (多くは画像の読み込み失敗) か、行ピッチが幅に合っていません。</translation>
    </message>
    <message>
        <source>NVIDIA can give this code for source whose kernel needs too much __local memory. The log then mentions too much shared data.</source>
        <translation>NVIDIA では、カーネルの __local メモリが多すぎるソースでこのコードが返ることがあります。その場合、ログに too much shared data と出ます。</translation>
    </message>
    <message>
        <source>Use a path without spaces, since drivers handle quotes differently. Move such definitions into the source.</source>
        <translation>引用符の扱いはドライバによって異なるため、空白のないパスを使ってください。空白を含む定義はソースに移します。</translation>
    </message>
    <message>
        <source>Compare it with the program&apos;s CL_PROGRAM_KERNEL_NAMES. Names are case-sensitive.</source>
        <translation>プログラムの CL_PROGRAM_KERNEL_NAMES と比べてください。大文字と小文字は区別されます。</translation>
    </message>
    <message>
        <source>If the results are still wrong, note that a successful enqueue means only that the command was accepted. It may not have run yet, and it can still fail.</source>
        <translation>それでも結果が正しくない場合、エンキューの成功はコマンドが受理されたという意味でしかないことに注意してください。まだ実行されていないことも、後で失敗することもあります。</translation>
    </message>
    <message>
        <source>Wait with clFinish and check its result too. Run the kernel with “clwb run --check” to find mistakes that raise no error.</source>
        <translation>clFinish で待ち、その戻り値も確認してください。エラーにならない誤りを見つけるには、「clwb run --check」でカーネルを実行します。</translation>
    </message>
    <message>
        <source>On Linux, you lack permission to open /dev/dri/renderD128 or a node like it, so only root sees the GPU. AMD&apos;s ROCm driver needs /dev/kfd as well.</source>
        <translation>Linux で /dev/dri/renderD128 などのノードを開く権限がないため、root にしか GPU が見えません。AMD の ROCm ドライバには /dev/kfd も必要です。</translation>
    </message>
    <message>
        <source>If it happens at start-up with plenty of memory free, the driver could not set up the device. Its library and its kernel driver may not match, or you may lack permission for a device node.</source>
        <translation>空きメモリが十分あるのに開始時に起こる場合は、ドライバがデバイスを初期化できていません。ライブラリとカーネルドライバが一致していないか、デバイスノードの権限がない可能性があります。</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>Image blur</source>
        <translation>画像のぼかし</translation>
    </message>
    <message>
        <source>Reads a picture through a sampler and writes it blurred.</source>
        <translation>サンプラ経由で画像を読み出し、ぼかして書き込みます。</translation>
    </message>
    <message>
        <source>Matrix multiply, naive</source>
        <translation>行列乗算 (素朴版)</translation>
    </message>
    <message>
        <source>A work-item for each element, reading straight from global memory.</source>
        <translation>要素ごとに 1 つのワークアイテムが、グローバルメモリから直接読み出します。</translation>
    </message>
    <message>
        <source>Matrix multiply, tiled</source>
        <translation>行列乗算 (タイル版)</translation>
    </message>
    <message>
        <source>The same product, with tiles of both matrices shared through local memory.</source>
        <translation>同じ積を、両方の行列のタイルをローカルメモリで共有して求めます。</translation>
    </message>
    <message>
        <source>N-body</source>
        <translation>N 体問題</translation>
    </message>
    <message>
        <source>Structs by value and in buffers, and a step that repeats and swaps its buffers.</source>
        <translation>構造体の値渡しとバッファ渡し、およびバッファを入れ替えながら繰り返すステップの例です。</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>リダクション</translation>
    </message>
    <message>
        <source>A sum in two steps that share a buffer, with local memory and barriers.</source>
        <translation>バッファを共有する 2 つのステップで総和を求めます。ローカルメモリとバリアを使います。</translation>
    </message>
    <message>
        <source>String search</source>
        <translation>文字列検索</translation>
    </message>
    <message>
        <source>Finds a word in a million letters, with atomic functions.</source>
        <translation>アトミック関数を使って、100 万文字の中から単語を探します。</translation>
    </message>
    <message>
        <source>Table lookup</source>
        <translation>テーブル参照</translation>
    </message>
    <message>
        <source>One table in constant, local and global memory.</source>
        <translation>同じテーブルを、コンスタント、ローカル、グローバルの各メモリに置きます。</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>転置</translation>
    </message>
    <message>
        <source>Vector add</source>
        <translation>ベクトル加算</translation>
    </message>
    <message>
        <source>The first kernel of every course. Moving its data takes longer than adding it.</source>
        <translation>どの入門でも最初に学ぶカーネルです。加算よりもデータの転送に時間がかかります。</translation>
    </message>
    <message>
        <source>Convolution, tunable</source>
        <translation>畳み込み (チューニング用)</translation>
    </message>
    <message>
        <source>Matrix multiply, tunable</source>
        <translation>行列乗算 (チューニング用)</translation>
    </message>
    <message>
        <source>Reduction, tunable</source>
        <translation>リダクション (チューニング用)</translation>
    </message>
    <message>
        <source>LPCNet decoder</source>
        <translation>LPCNet デコーダ</translation>
    </message>
    <message>
        <source>Peaks and probes</source>
        <translation>ピーク性能とプローブ</translation>
    </message>
    <message>
        <source>RC5-72 key search</source>
        <translation>RC5-72 鍵探索</translation>
    </message>
    <message>
        <source>Self-tests every core against the host&apos;s RC5, then times each on the same keys. An operation is one key.</source>
        <translation>ホストの RC5 と照合して各コアをセルフテストし、同じ鍵で計測します。鍵 1 つを 1 演算と数えます。</translation>
    </message>
    <message>
        <source>Transposes a matrix through local memory, so that reads and writes both run along rows.</source>
        <translation>ローカルメモリ経由で行列を転置し、読み出しも書き込みも行方向にします。</translation>
    </message>
    <message>
        <source>An image filter. The tuner chooses the group&apos;s shape, the pixels per work-item and the use of local memory.</source>
        <translation>画像のフィルタです。グループの形、ワークアイテムあたりのピクセル数、ローカルメモリの使用をチューナーで決めます。</translation>
    </message>
    <message>
        <source>Uses register blocks, local memory tiles and vectors. The tuner chooses all their sizes.</source>
        <translation>レジスタ上のブロック、ローカルメモリのタイル、ベクトルを使い、各サイズをチューナーで決めます。</translation>
    </message>
    <message>
        <source>A sum in two steps. The tuner chooses the number and size of the groups, the vector width and the read order.</source>
        <translation>2 ステップの総和です。グループの数とサイズ、ベクトル幅、読み出し順をチューナーで決めます。</translation>
    </message>
    <message>
        <source>Decodes a second of speech, and checks both networks, the sampling and the filter against a decoder in C++.</source>
        <translation>1 秒の音声をデコードし、2 つのネットワーク、サンプリング、フィルタを C++ のデコーダと照合します。</translation>
    </message>
    <message>
        <source>Runs every kernel behind Peak speeds on small, fixed sizes, and checks its results.</source>
        <translation>「ピーク性能」で使うすべてのカーネルを小さな固定サイズで実行し、結果を検証します。</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>Guard the index, and compare the buffer&apos;s size with the global size.</source>
        <translation>インデックスの範囲チェックを入れ、バッファのサイズとグローバルサイズを比べてください。</translation>
    </message>
    <message>
        <source>Guard the index, or make the array larger.</source>
        <translation>インデックスの範囲チェックを入れるか、配列を大きくしてください。</translation>
    </message>
    <message>
        <source>{buffer}[{first}] was written, but {buffer} has {size} elements.</source>
        <translation>{buffer}[{first}] に書き込まれましたが、{buffer} の要素数は {size} です。</translation>
    </message>
    <message>
        <source>{count} elements from {buffer}[{first}] to {buffer}[{last}] were written, but {buffer} has {size}.</source>
        <translation>{buffer}[{first}] から {buffer}[{last}] までの {count} 要素に書き込まれましたが、{buffer} の要素数は {size} です。</translation>
    </message>
    <message>
        <source>Within a group, put a barrier between the two. Between groups, use atomics or a second launch.</source>
        <translation>グループ内なら両者の間にバリアを置いてください。グループ間ならアトミック操作を使うか、起動を 2 回に分けます。</translation>
    </message>
    <message>
        <source>Let each element have one writer, or use atomics.</source>
        <translation>各要素に書き込むワークアイテムを 1 つにするか、アトミック操作を使ってください。</translation>
    </message>
    <message>
        <source>In group {group} of {kernel}, only {reached} of {size} work-items reach this barrier or copy. Times seen: {count}.</source>
        <translation>{kernel} のグループ {group} で、このバリアまたはコピーに到達するワークアイテムが {size} 個中 {reached} 個だけです。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} stores a value that comes from an uninitialised one. Times seen: {count}.</source>
        <translation>{kernel} のワークアイテム {item} が、未初期化の値に由来する値を格納しています。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Give the variable, or the __local memory, a value on every path before it is used.</source>
        <translation>どの経路でも、変数や __local メモリを使う前に値を設定してください。</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} branches on an uninitialised value. Times seen: {count}.</source>
        <translation>{kernel} のワークアイテム {item} が、未初期化の値で分岐しています。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} uses an uninitialised index or pointer. Times seen: {count}.</source>
        <translation>{kernel} のワークアイテム {item} が、未初期化のインデックスまたはポインタを使っています。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} uses a pointer that is not aligned to its type. Times seen: {count}.</source>
        <translation>{kernel} のワークアイテム {item} が、型に合わせてアラインされていないポインタを使っています。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Use vload and vstore, which need only the alignment of a component.</source>
        <translation>1 成分のアラインメントで済む vload と vstore を使ってください。</translation>
    </message>
    <message>
        <source>It looks for accesses out of bounds, races, uninitialised values and divergent barriers. Other inputs, and whether the result is right, are not covered.</source>
        <translation>調べるのは、範囲外アクセス、データ競合、未初期化の値、バリアの不一致です。他の入力や、結果が正しいかどうかは対象外です。</translation>
    </message>
    <message>
        <source>Make the buffers smaller.</source>
        <translation>バッファを小さくしてください。</translation>
    </message>
    <message>
        <source>Look for an endless loop, give each work-item less to do, or raise the time limit.</source>
        <translation>無限ループがないか調べるか、ワークアイテムあたりの処理を減らすか、制限時間を延ばしてください。</translation>
    </message>
    <message>
        <source>Give bytes and operations in the experiment.</source>
        <translation>実験にバイト数と演算数を指定してください。</translation>
    </message>
    <message>
        <source>Print from fewer work-items.</source>
        <translation>出力するワークアイテムを減らしてください。</translation>
    </message>
    <message>
        <source>The trace is cut off, so the last commands of the program are missing.</source>
        <translation>トレースが途中で切れているため、プログラムの最後のコマンドが欠けています。</translation>
    </message>
    <message>
        <source>If the program crashes under the Intercept Layer, set CLI_FlushFiles=1.</source>
        <translation>Intercept Layer の下でプログラムがクラッシュする場合は、CLI_FlushFiles=1 を設定してください。</translation>
    </message>
    <message>
        <source>Events that cannot be read were left out: {count}, the first on line {line}.</source>
        <translation>読み込めないイベントを {count} 件除外しました。最初のものは {line} 行目です。</translation>
    </message>
    <message>
        <source>Another process wrote over the beginning of the trace, so its first commands and builds may be missing.</source>
        <translation>別のプロセスがトレースの先頭を上書きしたため、最初のコマンドやビルドが欠けているかもしれません。</translation>
    </message>
    <message>
        <source>Set CLI_AppendPid=1, which gives each process a folder of its own.</source>
        <translation>CLI_AppendPid=1 を設定すると、プロセスごとに別のフォルダが使われます。</translation>
    </message>
    <message>
        <source>Commands with missing or impossible times were left out: {count}.</source>
        <translation>時刻がないか、ありえない値のコマンドを {count} 件除外しました。</translation>
    </message>
    <message>
        <source>Only the first {limit} commands of the trace were read.</source>
        <translation>トレースの最初の {limit} 個のコマンドだけを読み込みました。</translation>
    </message>
    <message>
        <source>Record a shorter run to see all of it.</source>
        <translation>全体を見るには、もっと短い実行を記録してください。</translation>
    </message>
    <message>
        <source>The run in this trace ended as {status}.</source>
        <translation>このトレースの実行は {status} で終了しました。</translation>
    </message>
    <message>
        <source>Add -ccl to cliloader&apos;s options.</source>
        <translation>cliloader のオプションに -ccl を追加してください。</translation>
    </message>
    <message>
        <source>The trace does not say when commands were queued and submitted. Each counts as queued at its enqueue call, or else at its start.</source>
        <translation>トレースに、コマンドのキュー投入とサブミットの時刻がありません。エンキュー呼び出しの時点 (なければ開始時点) でキューに入ったものとみなします。</translation>
    </message>
    <message>
        <source>Add -cds to cliloader&apos;s options.</source>
        <translation>cliloader のオプションに -cds を追加してください。</translation>
    </message>
    <message>
        <source>The trace has no sizes of transfers or launches.</source>
        <translation>トレースに転送や起動のサイズがありません。</translation>
    </message>
    <message>
        <source>Add -dv to cliloader&apos;s options.</source>
        <translation>cliloader のオプションに -dv を追加してください。</translation>
    </message>
    <message>
        <source>The trace is arranged by kernel, so all its queues are shown as one.</source>
        <translation>トレースがカーネル別に整理されているため、すべてのキューを 1 つにまとめて表示します。</translation>
    </message>
    <message>
        <source>Leave -ckt out of cliloader&apos;s options.</source>
        <translation>cliloader のオプションから -ckt を外してください。</translation>
    </message>
    <message>
        <source>The capture does not say what {buffer} held after the launch, so it is not checked.</source>
        <translation>キャプチャに起動後の {buffer} の内容がないため、検証しません。</translation>
    </message>
    <message>
        <source>The program copies its buffers and uses one queue, whatever the experiment&apos;s memory mode and queues are.</source>
        <translation>このプログラムは、実験のメモリモードやキューの設定にかかわらず、バッファをコピーし、キューを 1 つ使います。</translation>
    </message>
    <message>
        <source>{kernel} is missing or gave a wrong result, so its time means nothing.</source>
        <translation>{kernel} が見つからないか結果が誤っていたため、その時間に意味はありません。</translation>
    </message>
    <message>
        <source>If you have edited probes.cl, undo that. If not, suspect the driver.</source>
        <translation>probes.cl を編集したなら元に戻してください。編集していなければドライバが疑われます。</translation>
    </message>
    <message>
        <source>The measurements could not be kept. {reason}</source>
        <translation>測定結果を保存できませんでした。{reason}</translation>
    </message>
    <message>
        <source>Each of these drivers works alone, but together they crash ({how}): {libraries}. {text}</source>
        <translation>次のドライバは単独では動きますが、併用するとクラッシュします ({how}): {libraries}。{text}</translation>
    </message>
    <message>
        <source>Each of these drivers works alone, but together they do not answer: {libraries}.</source>
        <translation>次のドライバは単独では動きますが、併用すると応答しません: {libraries}。</translation>
    </message>
    <message>
        <source>These drivers work alone, but abort when they are loaded together: {libraries}. {text}</source>
        <translation>次のドライバは単独では動きますが、一緒にロードするとアボートします: {libraries}。{text}</translation>
    </message>
    <message>
        <source>Both register the same option in an LLVM library that they share, and every OpenCL program aborts.</source>
        <translation>両者が、共有する LLVM ライブラリに同じオプションを登録するため、すべての OpenCL プログラムがアボートします。</translation>
    </message>
    <message>
        <source>With {libraries} together, ocl-icd 2.3.3 crashes ({how}). Each works alone.</source>
        <translation>{libraries} を併用すると、ocl-icd 2.3.3 がクラッシュします ({how})。単独ではどれも動きます。</translation>
    </message>
    <message>
        <source>Update the loader. Until then switch its sorting off, or register one driver only.</source>
        <translation>ローダを更新してください。それまではローダのソートを無効にするか、ドライバを 1 つだけ登録します。</translation>
    </message>
    <message>
        <source>This release sorts the platforms in a way that breaks recent drivers.</source>
        <translation>このリリースのプラットフォームのソート処理は、最近のドライバで問題を起こします。</translation>
    </message>
    <message>
        <source>The driver {library} loads, and offers no device.</source>
        <translation>ドライバ {library} はロードできますが、デバイスを提供しません。</translation>
    </message>
    <message>
        <source>If this machine has no hardware for it, nothing is wrong with the driver. Otherwise install one that matches the GPU.</source>
        <translation>対応するハードウェアがこのマシンになければ、ドライバに問題はありません。あるなら、GPU に合ったドライバをインストールしてください。</translation>
    </message>
    <message>
        <source>The GPU is absent, or too old or too new for this driver.</source>
        <translation>GPU が存在しないか、このドライバには古すぎるか新しすぎます。</translation>
    </message>
    <message>
        <source>The driver {library} loads and offers no device, although the machine has a GPU of its vendor.</source>
        <translation>ドライバ {library} はロードできますが、同じベンダーの GPU がマシンにあるのにデバイスを提供しません。</translation>
    </message>
    <message>
        <source>Install the release of the driver that supports this GPU, and check that its kernel driver is loaded.</source>
        <translation>この GPU に対応したリリースのドライバをインストールし、カーネルドライバがロードされていることを確認してください。</translation>
    </message>
    <message>
        <source>The GPU is too old or too new for this driver, or is not passed into this container.</source>
        <translation>GPU がこのドライバには古すぎるか新しすぎるか、このコンテナに渡されていません。</translation>
    </message>
    <message>
        <source>The driver {library} loads, but clGetDeviceIDs returns {name} ({code}).</source>
        <translation>ドライバ {library} はロードできますが、clGetDeviceIDs が {name} ({code}) を返します。</translation>
    </message>
    <message>
        <source>Close other programs that use the device, and try again. Then update its driver.</source>
        <translation>デバイスを使う他のプログラムを終了して、もう一度試してください。直らなければドライバを更新します。</translation>
    </message>
    <message>
        <source>The device is listed, but cannot run even the smallest kernel.</source>
        <translation>デバイスは一覧に出ますが、ごく小さなカーネルも実行できません。</translation>
    </message>
    <message>
        <source>{device} ran a small kernel and gave the wrong result.</source>
        <translation>{device} で小さなカーネルを実行したところ、結果が誤っていました。</translation>
    </message>
    <message>
        <source>Update its driver, and undo any overclocking.</source>
        <translation>ドライバを更新し、オーバークロックしていれば元に戻してください。</translation>
    </message>
    <message>
        <source>No result from this device can be trusted.</source>
        <translation>このデバイスの結果はどれも信頼できません。</translation>
    </message>
    <message>
        <source>PoCL offers no device, and its cache folder {cache} cannot be made.</source>
        <translation>PoCL がデバイスを提供せず、キャッシュフォルダ {cache} を作成できません。</translation>
    </message>
    <message>
        <source>Give it a folder that you can write to.</source>
        <translation>書き込み可能なフォルダを指定してください。</translation>
    </message>
    <message>
        <source>PoCL cannot build, and its cache folder {cache} cannot be written to.</source>
        <translation>PoCL でビルドできず、キャッシュフォルダ {cache} に書き込めません。</translation>
    </message>
    <message>
        <source>Even valid source gives -11, with nothing in the log.</source>
        <translation>正しいソースでも -11 になり、ログには何も出ません。</translation>
    </message>
    <message>
        <source>PoCL offers no device, and POCL_DEVICES is “{value}”.</source>
        <translation>PoCL がデバイスを提供せず、POCL_DEVICES が「{value}」になっています。</translation>
    </message>
    <message>
        <source>Unset it.</source>
        <translation>この変数の設定を解除してください。</translation>
    </message>
    <message>
        <source>The variable lists the devices that PoCL may offer. Their names differ between releases: pthread up to 3.1, and cpu since.</source>
        <translation>この変数は PoCL が提供してよいデバイスのリストです。名前はリリースによって異なり、3.1 までは pthread、それより後は cpu です。</translation>
    </message>
    <message>
        <source>PoCL offers no device, and there is no pocl/libpocl-devices-*.so in {folder}.</source>
        <translation>PoCL がデバイスを提供せず、{folder} に pocl/libpocl-devices-*.so がありません。</translation>
    </message>
    <message>
        <source>The library was copied without the plug-ins that hold its devices.</source>
        <translation>デバイスを実装するプラグインなしで、ライブラリだけがコピーされています。</translation>
    </message>
    <message>
        <source>PoCL builds a kernel, but cannot link it at its first launch.</source>
        <translation>PoCL はカーネルをビルドできますが、最初の起動時にリンクできません。</translation>
    </message>
    <message>
        <source>Install binutils, and keep ld on the PATH.</source>
        <translation>binutils をインストールし、ld に PATH を通してください。</translation>
    </message>
    <message>
        <source>PoCL runs the system&apos;s linker, and aborts the program if there is none.</source>
        <translation>PoCL はシステムのリンカを実行し、リンカがなければプログラムをアボートさせます。</translation>
    </message>
    <message>
        <source>Mesa&apos;s Rusticl offers no device, and RUSTICL_ENABLE does not name this machine&apos;s driver.</source>
        <translation>Mesa の Rusticl がデバイスを提供せず、RUSTICL_ENABLE にこのマシンのドライバが指定されていません。</translation>
    </message>
    <message>
        <source>{library} cannot find libclc.</source>
        <translation>{library} が libclc を見つけられません。</translation>
    </message>
    <message>
        <source>Install or update libclc.</source>
        <translation>libclc をインストールまたは更新してください。</translation>
    </message>
    <message>
        <source>Mesa takes OpenCL&apos;s built-in functions from that library, and can build nothing without it.</source>
        <translation>Mesa は OpenCL の組み込み関数をこのライブラリから得るため、これがないと何もビルドできません。</translation>
    </message>
    <message>
        <source>The driver cannot reach the GPU, which only root sees.</source>
        <translation>ドライバが GPU にアクセスできず、root にしか GPU が見えません。</translation>
    </message>
    <message>
        <source>The machine has a GPU for {library}, but there is no {node}.</source>
        <translation>マシンには {library} 用の GPU がありますが、{node} がありません。</translation>
    </message>
    <message>
        <source>Load the GPU&apos;s kernel driver. For a container, pass the folder in: --device /dev/dri.</source>
        <translation>GPU のカーネルドライバをロードしてください。コンテナにはフォルダを渡します: --device /dev/dri</translation>
    </message>
    <message>
        <source>The driver cannot reach the GPU.</source>
        <translation>ドライバが GPU にアクセスできません。</translation>
    </message>
    <message>
        <source>The machine has an AMD GPU, but there is no {node}.</source>
        <translation>マシンには AMD の GPU がありますが、{node} がありません。</translation>
    </message>
    <message>
        <source>Load amdgpu. For a container, pass both nodes in: --device /dev/kfd --device /dev/dri.</source>
        <translation>amdgpu をロードしてください。コンテナには両方のノードを渡します: --device /dev/kfd --device /dev/dri</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s kernel module is version {module}, and its library is version {version}.</source>
        <translation>NVIDIA のカーネルモジュールはバージョン {module}、ライブラリはバージョン {version} です。</translation>
    </message>
    <message>
        <source>Restart the computer. If they still differ, install one version of the driver again.</source>
        <translation>コンピュータを再起動してください。それでも異なる場合は、1 つのバージョンのドライバを再インストールします。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver offers no device, and there is no /dev/nvidia-uvm.</source>
        <translation>NVIDIA のドライバがデバイスを提供せず、/dev/nvidia-uvm がありません。</translation>
    </message>
    <message>
        <source>Install nvidia-modprobe, which lets any user load the module, or load nvidia_uvm at boot.</source>
        <translation>一般ユーザーでもモジュールをロードできるようにする nvidia-modprobe をインストールするか、ブート時に nvidia_uvm をロードしてください。</translation>
    </message>
    <message>
        <source>OpenCL needs that module and only root can load it, so programs may work once one has run under sudo.</source>
        <translation>OpenCL にはこのモジュールが必要ですが、ロードできるのは root だけです。そのため、一度 sudo で何か実行すると動くようになることがあります。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver offers no device, although its versions and nodes are right. The machine has been asleep.</source>
        <translation>バージョンもノードも正しいのに、NVIDIA のドライバがデバイスを提供しません。このマシンはスリープから復帰しています。</translation>
    </message>
    <message>
        <source>End all programs that use the GPU and load nvidia_uvm again, or restart the computer.</source>
        <translation>GPU を使うプログラムをすべて終了して nvidia_uvm をロードし直すか、コンピュータを再起動してください。</translation>
    </message>
    <message>
        <source>That module&apos;s state often does not survive sleep.</source>
        <translation>このモジュールの状態は、スリープで失われることがよくあります。</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is “{value}”, and hides NVIDIA GPUs.</source>
        <translation>CUDA_VISIBLE_DEVICES が「{value}」になっており、NVIDIA の GPU を隠しています。</translation>
    </message>
    <message>
        <source>Unset it, unless a job scheduler has set it to give you your share.</source>
        <translation>ジョブスケジューラが割り当てのために設定したのでなければ、設定を解除してください。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s OpenCL obeys this variable too. An empty value hides every GPU.</source>
        <translation>NVIDIA の OpenCL もこの変数に従います。値が空だとすべての GPU が隠れます。</translation>
    </message>
    <message>
        <source>This is the Windows Subsystem for Linux, and no GPU offers OpenCL.</source>
        <translation>この環境は Windows Subsystem for Linux で、OpenCL を提供する GPU がありません。</translation>
    </message>
    <message>
        <source>Use PoCL, Intel&apos;s runtime for an Intel GPU, or the Windows build of your program.</source>
        <translation>PoCL、Intel GPU なら Intel のランタイム、または Windows 版のプログラムを使ってください。</translation>
    </message>
    <message>
        <source>NVIDIA offers CUDA there, but no OpenCL.</source>
        <translation>NVIDIA はこの環境で CUDA を提供していますが、OpenCL は提供していません。</translation>
    </message>
    <message>
        <source>{library} is installed and offers {device}, but no .icd file names it.</source>
        <translation>{library} はインストール済みで {device} を提供しますが、これを指す .icd ファイルがありません。</translation>
    </message>
    <message>
        <source>Register it.</source>
        <translation>登録してください。</translation>
    </message>
    <message>
        <source>Packages of Arm&apos;s library often leave the registration out.</source>
        <translation>Arm のライブラリのパッケージは、登録を省いていることがよくあります。</translation>
    </message>
    <message>
        <source>Arm&apos;s library cannot reach the GPU.</source>
        <translation>Arm のライブラリが GPU にアクセスできません。</translation>
    </message>
    <message>
        <source>{library} is installed, but there is no {node}.</source>
        <translation>{library} はインストール済みですが、{node} がありません。</translation>
    </message>
    <message>
        <source>Use a kernel with Arm&apos;s Mali driver. For a container, pass the node in.</source>
        <translation>Arm の Mali ドライバを含む Linux カーネルを使ってください。コンテナにはノードを渡します。</translation>
    </message>
    <message>
        <source>{library} offers no device, and /lib/firmware has no mali_csffw.bin.</source>
        <translation>{library} がデバイスを提供せず、/lib/firmware に mali_csffw.bin がありません。</translation>
    </message>
    <message>
        <source>Install the firmware of the same release as the library.</source>
        <translation>ライブラリと同じリリースのファームウェアをインストールしてください。</translation>
    </message>
    <message>
        <source>The Mali G610 does not start without it.</source>
        <translation>これがないと Mali G610 は動作しません。</translation>
    </message>
    <message>
        <source>{library} can reach the GPU, and still offers no device.</source>
        <translation>{library} は GPU にアクセスできますが、デバイスを提供しません。</translation>
    </message>
    <message>
        <source>Install the library that your board&apos;s vendor gives for this kernel.</source>
        <translation>ボードのベンダーがこの Linux カーネル用に提供しているライブラリをインストールしてください。</translation>
    </message>
    <message>
        <source>{library} is installed, but the GPU is driven by {module}.</source>
        <translation>{library} はインストール済みですが、GPU を制御しているのは {module} です。</translation>
    </message>
    <message>
        <source>Use the vendor&apos;s kernel with Arm&apos;s library, or Mesa&apos;s Rusticl with this one.</source>
        <translation>ベンダーの Linux カーネルで Arm のライブラリを使うか、現在の Linux カーネルで Mesa の Rusticl を使ってください。</translation>
    </message>
    <message>
        <source>Arm&apos;s library works only with Arm&apos;s own kernel driver.</source>
        <translation>Arm のライブラリは、Arm 製のカーネルドライバでしか動きません。</translation>
    </message>
    <message>
        <source>Intel&apos;s CPU runtime offers no device, and this processor does not show SSE {flag}.</source>
        <translation>Intel の CPU ランタイムがデバイスを提供せず、このプロセッサには SSE {flag} が見当たりません。</translation>
    </message>
    <message>
        <source>In a virtual machine, pass the host&apos;s processor type through. Otherwise use PoCL.</source>
        <translation>仮想マシンなら、ホストのプロセッサタイプをパススルーしてください。それ以外では PoCL を使います。</translation>
    </message>
    <message>
        <source>Old releases of the runtime need SSE 4.1, and current ones SSE 4.2.</source>
        <translation>ランタイムの古いリリースには SSE 4.1、現在のリリースには SSE 4.2 が必要です。</translation>
    </message>
    <message>
        <source>The OpenCL loader, libOpenCL.so.1, cannot be opened: {reason}</source>
        <translation>OpenCL ローダ libOpenCL.so.1 を開けません: {reason}</translation>
    </message>
    <message>
        <source>Install your distribution&apos;s loader.</source>
        <translation>ディストリビューションのローダをインストールしてください。</translation>
    </message>
    <message>
        <source>Every OpenCL program goes through the loader, and none will start without it.</source>
        <translation>OpenCL プログラムはすべてローダを経由するため、ローダがないと起動しません。</translation>
    </message>
    <message>
        <source>Programs get the loader {loader}, not the system&apos;s {system}.</source>
        <translation>プログラムは、システムの {system} ではなくローダ {loader} を使います。</translation>
    </message>
    <message>
        <source>Programs get the loader {loader}, which lacks OpenCL 2.0, and not the system&apos;s {system}.</source>
        <translation>プログラムは、システムの {system} ではなく、OpenCL 2.0 に対応していないローダ {loader} を使います。</translation>
    </message>
    <message>
        <source>Put the system&apos;s loader first.</source>
        <translation>システムのローダが先に見つかるようにしてください。</translation>
    </message>
    <message>
        <source>Programs built against a newer loader stop with “version OPENCL_2.0 not found”.</source>
        <translation>新しいローダ向けにビルドしたプログラムは、「version OPENCL_2.0 not found」で停止します。</translation>
    </message>
    <message>
        <source>The loader {loader} reads {vendors}, and so misses the drivers in {system}: {devices}.</source>
        <translation>ローダ {loader} は {vendors} を読むため、{system} のドライバを見落とします: {devices}。</translation>
    </message>
    <message>
        <source>A loader from conda, or from another private installation, has a folder of its own. Programs that use it lack devices that clinfo shows.</source>
        <translation>conda などが独自にインストールしたローダは、専用のフォルダを持ちます。それを使うプログラムからは、clinfo に出るデバイスが見えません。</translation>
    </message>
    <message>
        <source>{variable} makes the loader read “{vendors}”, which hides the drivers in {system}: {devices}.</source>
        <translation>{variable} によってローダが「{vendors}」を読むため、{system} のドライバが隠れています: {devices}。</translation>
    </message>
    <message>
        <source>Unset it, or link the system&apos;s .icd files into that folder.</source>
        <translation>設定を解除するか、そのフォルダにシステムの .icd ファイルへのリンクを作ってください。</translation>
    </message>
    <message>
        <source>The variable replaces the system&apos;s folder; it does not add to it.</source>
        <translation>この変数はシステムのフォルダに追加するのではなく、置き換えます。</translation>
    </message>
    <message>
        <source>OCL_ICD_FILENAMES names {library}, but this loader is ocl-icd, which does not read that variable.</source>
        <translation>OCL_ICD_FILENAMES に {library} が指定されていますが、このローダは ocl-icd で、この変数を読みません。</translation>
    </message>
    <message>
        <source>Register the driver with an .icd file, which both loaders read.</source>
        <translation>どちらのローダも読む .icd ファイルでドライバを登録してください。</translation>
    </message>
    <message>
        <source>Only programs that use Khronos&apos; loader see this driver.</source>
        <translation>このドライバは、Khronos のローダを使うプログラムからしか見えません。</translation>
    </message>
    <message>
        <source>The loader has no default platform. Programs that pass a null platform get -32 or crash.</source>
        <translation>ローダにデフォルトのプラットフォームがありません。プラットフォームに NULL を渡すプログラムは、-32 になるかクラッシュします。</translation>
    </message>
    <message>
        <source>No driver is registered: there is no .icd file in “{vendors}”.</source>
        <translation>ドライバが登録されていません。「{vendors}」に .icd ファイルがありません。</translation>
    </message>
    <message>
        <source>Install or register your GPU&apos;s OpenCL driver, or PoCL to run on the CPU.</source>
        <translation>GPU の OpenCL ドライバか、CPU で実行するなら PoCL を、インストールまたは登録してください。</translation>
    </message>
    <message>
        <source>Register it. In a container, a newer container toolkit may do that by itself.</source>
        <translation>登録してください。コンテナでは、新しいコンテナツールキットなら自動で登録することがあります。</translation>
    </message>
    <message>
        <source>The loader finds drivers only through .icd files, so programs do not see this one.</source>
        <translation>ローダは .icd ファイルからしかドライバを見つけないため、このドライバはプログラムから見えません。</translation>
    </message>
    <message>
        <source>{source} names the driver {library}, but the loader does not read it.</source>
        <translation>{source} はドライバ {library} を指していますが、ローダはこのファイルを読みません。</translation>
    </message>
    <message>
        <source>Register the driver under a name and in a place that the loader reads.</source>
        <translation>ローダが読む名前と場所でドライバを登録してください。</translation>
    </message>
    <message>
        <source>{source} cannot be read: {reason}.</source>
        <translation>{source} を読み込めません: {reason}。</translation>
    </message>
    <message>
        <source>{source} is a link to {target}, which does not exist.</source>
        <translation>{source} は {target} へのリンクですが、リンク先が存在しません。</translation>
    </message>
    <message>
        <source>Install that driver again, or remove the link.</source>
        <translation>そのドライバを再インストールするか、リンクを削除してください。</translation>
    </message>
    <message>
        <source>{source} names no library.</source>
        <translation>{source} にライブラリ名が書かれていません。</translation>
    </message>
    <message>
        <source>This loader skips it. Programs that use Khronos&apos; loader hang on it.</source>
        <translation>このローダはスキップします。Khronos のローダを使うプログラムはハングします。</translation>
    </message>
    <message>
        <source>The loader reads {source} as “{read}”, where {library} was meant.</source>
        <translation>{source} は {library} を指すはずですが、ローダは「{read}」と読み取ります。</translation>
    </message>
    <message>
        <source>{source} and {other} name the same driver, {library}.</source>
        <translation>{source} と {other} が同じドライバ {library} を指しています。</translation>
    </message>
    <message>
        <source>Keep one of the two.</source>
        <translation>どちらか一方だけを残してください。</translation>
    </message>
    <message>
        <source>This loader lists its platform and devices twice.</source>
        <translation>このローダは、そのプラットフォームとデバイスを二重に列挙します。</translation>
    </message>
    <message>
        <source>{source} names {library}, which does not exist on the linker&apos;s path.</source>
        <translation>{source} が指す {library} は、リンカの検索パスに存在しません。</translation>
    </message>
    <message>
        <source>The driver {library} needs {dependency}, which cannot be found.</source>
        <translation>ドライバ {library} に必要な {dependency} が見つかりません。</translation>
    </message>
    <message>
        <source>Find the package that has this file, and install it.</source>
        <translation>このファイルを含むパッケージを探してインストールしてください。</translation>
    </message>
    <message>
        <source>The driver {library} needs {symbol}, which none of its libraries has.</source>
        <translation>ドライバ {library} に必要な {symbol} が、どのライブラリにもありません。</translation>
    </message>
    <message>
        <source>Install the driver and its libraries again, as one set.</source>
        <translation>ドライバとそのライブラリを一式で再インストールしてください。</translation>
    </message>
    <message>
        <source>They are from different releases. Khronos&apos; loader skips such a driver. With ocl-icd a program ends with “symbol lookup error” once the driver calls it.</source>
        <translation>互いのリリースが異なります。Khronos のローダはこのようなドライバをスキップします。ocl-icd では、ドライバがそのシンボルを呼び出した時点で、プログラムが「symbol lookup error」で終了します。</translation>
    </message>
    <message>
        <source>{source} names {library}, which is built for {theirs}. This program is for {ours}.</source>
        <translation>{source} が指す {library} は {theirs} 用ですが、このプログラムは {ours} 用です。</translation>
    </message>
    <message>
        <source>A program can load only drivers of its own architecture, and skips the others.</source>
        <translation>プログラムは自身と同じアーキテクチャのドライバしかロードできず、他はスキップします。</translation>
    </message>
    <message>
        <source>{source} names {library}, which loads but is not an OpenCL driver.</source>
        <translation>{source} が指す {library} はロードできますが、OpenCL ドライバではありません。</translation>
    </message>
    <message>
        <source>It has no clIcdGetPlatformIDsKHR, so the loader skips it.</source>
        <translation>clIcdGetPlatformIDsKHR がないため、ローダはスキップします。</translation>
    </message>
    <message>
        <source>{source} names {library}, which is the loader itself.</source>
        <translation>{source} が指す {library} はローダ自身です。</translation>
    </message>
    <message>
        <source>Khronos&apos; loader then waits for itself, and programs hang at their first call.</source>
        <translation>Khronos のローダは自分自身を待ち続け、プログラムは最初の呼び出しでハングします。</translation>
    </message>
    <message>
        <source>{source} names {library}, which cannot be loaded: {reason}</source>
        <translation>{source} が指す {library} をロードできません: {reason}</translation>
    </message>
    <message>
        <source>Install the driver again.</source>
        <translation>ドライバを再インストールしてください。</translation>
    </message>
    <message>
        <source>{library} answers when it is loaded alone, but the loader does not list its platform.</source>
        <translation>{library} は単独でロードすると応答しますが、ローダはそのプラットフォームを列挙しません。</translation>
    </message>
    <message>
        <source>Update the driver, or name the vendor&apos;s ICD library in {source}.</source>
        <translation>ドライバを更新するか、{source} にベンダーの ICD ライブラリを指定してください。</translation>
    </message>
    <message>
        <source>A loader takes only drivers with an ICD suffix, and ocl-icd also wants cl_khr_icd among their extensions.</source>
        <translation>ローダは ICD サフィックスを持つドライバしか受け付けません。ocl-icd では、拡張機能に cl_khr_icd があることも必要です。</translation>
    </message>
    <message>
        <source>Windows has no OpenCL.dll.</source>
        <translation>Windows に OpenCL.dll がありません。</translation>
    </message>
    <message>
        <source>Install your GPU&apos;s driver from its vendor, or Intel&apos;s CPU Runtime for OpenCL. Never take the DLL from a download site.</source>
        <translation>ベンダー提供の GPU ドライバか、Intel の CPU Runtime for OpenCL をインストールしてください。ダウンロードサイトの DLL は決して使わないでください。</translation>
    </message>
    <message>
        <source>Neither a display adapter nor the registry names an OpenCL driver.</source>
        <translation>ディスプレイアダプタにもレジストリにも、OpenCL ドライバの登録がありません。</translation>
    </message>
    <message>
        <source>Install your GPU&apos;s driver from its vendor, or Intel&apos;s CPU Runtime for OpenCL.</source>
        <translation>ベンダー提供の GPU ドライバか、Intel の CPU Runtime for OpenCL をインストールしてください。</translation>
    </message>
    <message>
        <source>Windows&apos; basic display driver and most virtual machines have no OpenCL, so programs get -1001.</source>
        <translation>Windows の基本ディスプレイドライバや多くの仮想マシンには OpenCL がないため、プログラムは -1001 になります。</translation>
    </message>
    <message>
        <source>The registry&apos;s Vendors key has {value}, but its data is not the DWORD 0.</source>
        <translation>レジストリの Vendors キーに {value} がありますが、そのデータが DWORD の 0 ではありません。</translation>
    </message>
    <message>
        <source>Make it the DWORD 0, in a terminal that runs as administrator.</source>
        <translation>管理者として実行したターミナルで、DWORD の 0 にしてください。</translation>
    </message>
    <message>
        <source>The loader skips every other value, so this driver is switched off.</source>
        <translation>ローダはそれ以外の値をスキップするため、このドライバは無効になっています。</translation>
    </message>
    <message>
        <source>The value “{value}” in the registry&apos;s Vendors key holds more than four bytes. Values after it: {hidden}.</source>
        <translation>レジストリの Vendors キーの値「{value}」は、データが 4 バイトを超えています。これより後の値: {hidden}。</translation>
    </message>
    <message>
        <source>Delete it, in a terminal that runs as administrator. A driver&apos;s entry has the DLL as its name and the DWORD 0 as its data.</source>
        <translation>管理者として実行したターミナルで削除してください。ドライバのエントリは、名前が DLL、データが DWORD の 0 です。</translation>
    </message>
    <message>
        <source>The loader stops reading at this value, and misses all later drivers.</source>
        <translation>ローダはこの値で読み取りをやめるため、以降のドライバをすべて見落とします。</translation>
    </message>
    <message>
        <source>{library}, named by {source}, cannot be loaded (error {code}).</source>
        <translation>{source} が指す {library} をロードできません (エラー {code})。</translation>
    </message>
    <message>
        <source>Remove the entry, and install the driver again.</source>
        <translation>エントリを削除し、ドライバを再インストールしてください。</translation>
    </message>
    <message>
        <source>The DLL or one that it needs is missing, as when an update has replaced the driver&apos;s folder.</source>
        <translation>更新でドライバのフォルダが置き換わったなどの理由で、この DLL か依存先の DLL がありません。</translation>
    </message>
    <message>
        <source>32-bit drivers belong under WOW6432Node, and 64-bit ones outside it.</source>
        <translation>32 ビットのドライバは WOW6432Node の下に、64 ビットのドライバはその外に登録します。</translation>
    </message>
    <message>
        <source>{adapter} names no OpenCL driver.</source>
        <translation>{adapter} に OpenCL ドライバの登録がありません。</translation>
    </message>
    <message>
        <source>Install the vendor&apos;s full driver package. Do not add a Vendors entry by hand: the next update would leave it stale.</source>
        <translation>ベンダーの完全なドライバパッケージをインストールしてください。Vendors のエントリは次の更新で古いまま残るため、手動で追加しないでください。</translation>
    </message>
    <message>
        <source>{driver} is registered for {theirs}-bit programs only, and this one is {ours}-bit.</source>
        <translation>{driver} は {theirs} ビットのプログラム用にしか登録されていませんが、このプログラムは {ours} ビットです。</translation>
    </message>
    <message>
        <source>Use a {theirs}-bit build of the program, or install the driver for both.</source>
        <translation>{theirs} ビット版のプログラムを使うか、両方のビット数のドライバをインストールしてください。</translation>
    </message>
    <message>
        <source>{adapter} is waiting for a restart.</source>
        <translation>{adapter} は再起動を待っています。</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>コンピュータを再起動してください。</translation>
    </message>
    <message>
        <source>This program runs as administrator, and OCL_ICD_FILENAMES is “{value}”.</source>
        <translation>このプログラムは管理者として実行されており、OCL_ICD_FILENAMES が「{value}」になっています。</translation>
    </message>
    <message>
        <source>Run programs as an ordinary user, or register that driver.</source>
        <translation>プログラムを一般ユーザーで実行するか、そのドライバを登録してください。</translation>
    </message>
    <message>
        <source>The loader in use is {loader}, beside the program, and not Windows&apos; own.</source>
        <translation>使用中のローダは Windows のものではなく、プログラムと同じフォルダにある {loader} です。</translation>
    </message>
    <message>
        <source>Remove that copy.</source>
        <translation>そのコピーを削除してください。</translation>
    </message>
    <message>
        <source>The loader {loader} dates from {date}.</source>
        <translation>ローダ {loader} の日付は {date} です。</translation>
    </message>
    <message>
        <source>Update the GPU&apos;s driver, which brings a new loader.</source>
        <translation>GPU のドライバを更新してください。新しいローダが付属します。</translation>
    </message>
    <message>
        <source>Loaders from before October 2017 read only the Vendors key, which current drivers do not use.</source>
        <translation>2017 年 10 月より前のローダは Vendors キーしか読みませんが、最近のドライバはこのキーを使いません。</translation>
    </message>
    <message>
        <source>{adapter} names the driver {current}, and the Vendors key names another copy, {value}.</source>
        <translation>{adapter} はドライバ {current} を指していますが、Vendors キーは別のコピー {value} を指しています。</translation>
    </message>
    <message>
        <source>Delete the Vendors entry, in a terminal that runs as administrator.</source>
        <translation>管理者として実行したターミナルで、Vendors のエントリを削除してください。</translation>
    </message>
    <message>
        <source>An old entry has survived an update. The GPU appears twice, and the two copies can crash together.</source>
        <translation>更新後も古いエントリが残っています。GPU が二重に表示され、2 つのコピーが同時にロードされてクラッシュすることがあります。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s OpenCL compatibility pack is installed.</source>
        <translation>Microsoft の OpenCL 互換機能パックがインストールされています。</translation>
    </message>
    <message>
        <source>Prefer the vendor&apos;s own platform. If programs crash, update or remove the pack.</source>
        <translation>ベンダー自身のプラットフォームを優先してください。プログラムがクラッシュする場合は、パックを更新または削除します。</translation>
    </message>
    <message>
        <source>It adds devices that run OpenCL over Direct3D 12, one of them in software.</source>
        <translation>Direct3D 12 上で OpenCL を実行するデバイスが追加されます。そのうち 1 つはソフトウェア実装です。</translation>
    </message>
    <message>
        <source>This is a remote desktop, and no GPU offers OpenCL.</source>
        <translation>この環境はリモートデスクトップで、OpenCL を提供する GPU がありません。</translation>
    </message>
    <message>
        <source>Update Windows and the GPU&apos;s driver, or try at the console or over VNC.</source>
        <translation>Windows と GPU のドライバを更新するか、コンソールまたは VNC で試してください。</translation>
    </message>
    <message>
        <source>Older systems give a remote desktop a virtual adapter in place of the GPU.</source>
        <translation>古いシステムでは、リモートデスクトップに GPU の代わりに仮想アダプタが割り当てられます。</translation>
    </message>
    <message>
        <source>Windows resets a GPU whose kernel runs for more than {seconds} s.</source>
        <translation>カーネルの実行が {seconds} 秒を超えると、Windows は GPU をリセットします。</translation>
    </message>
    <message>
        <source>Keep each launch well below that. Microsoft reserves the TdrDelay and TdrLevel keys for testing.</source>
        <translation>各起動をこれより十分短くしてください。Microsoft は TdrDelay と TdrLevel のキーをテスト専用としています。</translation>
    </message>
    <message>
        <source>The screen blinks, and the program gets -5 or -36.</source>
        <translation>画面が一瞬消え、プログラムは -5 または -36 になります。</translation>
    </message>
    <message>
        <source>GPUs are on several platforms: {platforms}.</source>
        <translation>GPU が複数のプラットフォームに分かれています: {platforms}。</translation>
    </message>
    <message>
        <source>In your own programs, search every platform for a device.</source>
        <translation>自作のプログラムでは、すべてのプラットフォームからデバイスを探してください。</translation>
    </message>
    <message>
        <source>A program that takes the first platform gets {first}, which may be the slower GPU.</source>
        <translation>最初のプラットフォームを使うプログラムは {first} を選びますが、これは遅い方の GPU かもしれません。</translation>
    </message>
    <message>
        <source>PoCL offers no device, and the path of its cache has letters outside ASCII.</source>
        <translation>PoCL がデバイスを提供せず、キャッシュのパスに ASCII 以外の文字が含まれています。</translation>
    </message>
    <message>
        <source>This device does not have the mode {mode}.</source>
        <translation>このデバイスにはモード {mode} がありません。</translation>
    </message>
    <message>
        <source>Choose one of: {modes}.</source>
        <translation>次から選んでください: {modes}。</translation>
    </message>
    <message>
        <source>There is no second device to share the launch with.</source>
        <translation>起動を分担する 2 つ目のデバイスがありません。</translation>
    </message>
    <message>
        <source>Use sub-devices or two queues.</source>
        <translation>サブデバイスか 2 つのキューを使ってください。</translation>
    </message>
    <message>
        <source>Use one queue for this experiment.</source>
        <translation>この実験ではキューを 1 つにしてください。</translation>
    </message>
    <message>
        <source>Use the memory mode copy or pinned. Most GPUs overlap only pinned copies.</source>
        <translation>メモリモードを copy か pinned にしてください。多くの GPU でオーバーラップできるのは、ピン留めメモリのコピーだけです。</translation>
    </message>
    <message>
        <source>Use it only as {name}[i] or {name}[y * width + x], with i, x and y straight from get_global_id. Declare it const if it is only read.</source>
        <translation>{name}[i] または {name}[y * width + x] の形でのみ使い、i、x、y には get_global_id の値をそのまま使ってください。読み出すだけなら const で宣言します。</translation>
    </message>
    <message>
        <source>Its work-items use each other&apos;s elements, or ask for the size or the groups of the launch. Use one queue.</source>
        <translation>ワークアイテムが互いの要素を使っているか、起動のサイズやグループを問い合わせています。キューを 1 つにしてください。</translation>
    </message>
    <message>
        <source>The comparison with the baseline did not finish: {text}</source>
        <translation>ベースラインとの比較が完了しませんでした: {text}</translation>
    </message>
    <message>
        <source>Round trips limit this run: {launches} launches of {each:time} each, with {transfers} transfers between them. For {idle} % of the time nothing runs.</source>
        <translation>ホストとの往復がボトルネックです: 1 回 {each:time} の起動が {launches} 回あり、その間に転送が {transfers} 回あります。時間の {idle} % は何も実行されていません。</translation>
    </message>
    <message>
        <source>Keep the data on the device and move the whole loop there. A faster GPU would not help, as each wait costs more than the kernel.</source>
        <translation>データをデバイスに置いたまま、ループ全体をデバイスに移してください。毎回の待ちがカーネルより高くつくため、GPU を速くしても効果はありません。</translation>
    </message>
    <message>
        <source>Transfers limit this run: {share} % of its time. Moving {bytes:bytes} takes {moving:time}, and the kernels {kernel:time}.</source>
        <translation>転送がボトルネックです: 時間の {share} % を占めます。{bytes:bytes} の転送に {moving:time}、カーネルに {kernel:time} かかっています。</translation>
    </message>
    <message>
        <source>Do more with the data while it is on the device, or move less. Pinned or mapped memory may make the transfers cheaper.</source>
        <translation>データがデバイスにある間により多く処理するか、転送量を減らしてください。ピン留めメモリやマップしたメモリで転送が速くなることもあります。</translation>
    </message>
    <message>
        <source>Too few work-items: {kernel} has {items}, and this device needs about {wanted} to be busy.</source>
        <translation>ワークアイテムが少なすぎます: {kernel} は {items} 個ですが、このデバイスを使い切るには約 {wanted} 個必要です。</translation>
    </message>
    <message>
        <source>Make the groups smaller.</source>
        <translation>グループを小さくしてください。</translation>
    </message>
    <message>
        <source>A poor group size: {kernel} has groups of {size}, and the device works in sets of {multiple}, so at most {used} % of its lanes are used.</source>
        <translation>グループサイズが不適切です: {kernel} のグループサイズは {size} ですが、デバイスは {multiple} 個単位で処理するため、レーンの {used} % までしか使われません。</translation>
    </message>
    <message>
        <source>Arithmetic limits the kernel: it does {operationRate:prefixed}op/s, {arithmetic} % of the measured peak of {operationPeak:prefixed}op/s.</source>
        <translation>カーネルは演算律速です: {operationRate:prefixed}op/s で、実測ピーク {operationPeak:prefixed}op/s の {arithmetic} % です。</translation>
    </message>
    <message>
        <source>The times are noisy: ±{spread} % over {repeats} repeats, from {least:time} to {most:time}.</source>
        <translation>時間のばらつきが大きくなっています: {repeats} 回の反復で ±{spread} % ({least:time}〜{most:time})。</translation>
    </message>
    <message>
        <source>Close other programs, and use more repeats or a larger size before you trust a difference.</source>
        <translation>差を信用する前に、他のプログラムを終了し、反復回数かサイズを増やしてください。</translation>
    </message>
    <message>
        <source>{kernel} seems to read an element of {array} that another work-item writes, with no barrier between.</source>
        <translation>{kernel} は、別のワークアイテムが書き込む {array} の要素を、バリアを挟まずに読み出しているようです。</translation>
    </message>
    <message>
        <source>Put barrier(CLK_LOCAL_MEM_FENCE) between the writes and the reads.</source>
        <translation>書き込みと読み出しの間に barrier(CLK_LOCAL_MEM_FENCE) を置いてください。</translation>
    </message>
    <message>
        <source>Choose Run &gt; Search Sizes for the Cause, or add --search-sizes to the command.</source>
        <translation>「実行」&gt;「サイズを変えて原因を探索」を選ぶか、コマンドに --search-sizes を追加してください。</translation>
    </message>
    <message>
        <source>Raise the time limit. If the smaller sizes were far quicker, look for a loop that never ends in the later work-items.</source>
        <translation>制限時間を延ばしてください。小さいサイズがはるかに速かったなら、後ろの方のワークアイテムに無限ループがないか調べます。</translation>
    </message>
    <message>
        <source>Split the work into launches that each take well under that time.</source>
        <translation>1 回がその時間より十分短くなるように、処理を複数の起動に分割してください。</translation>
    </message>
    <message>
        <source>Even with {failed} % of the work-items the launch failed, each time after {quickestMs} to {slowestMs} ms.</source>
        <translation>ワークアイテムが {failed} % でも、起動は毎回 {quickestMs}〜{slowestMs} ms 後に失敗しました。</translation>
    </message>
    <message>
        <source>A single work-item takes too long. Look for a loop that never ends, or split the loop over several launches.</source>
        <translation>1 つのワークアイテムに時間がかかりすぎています。無限ループがないか調べるか、ループを複数の起動に分割してください。</translation>
    </message>
    <message>
        <source>Look at the indices of the work-items between those two sizes, and compare them with the buffers&apos; sizes.</source>
        <translation>この 2 つのサイズの間にあるワークアイテムのインデックスを調べ、バッファのサイズと比べてください。</translation>
    </message>
    <message>
        <source>Even with {failed} % of the work-items the launch failed, after {quickestMs} to {slowestMs} ms.</source>
        <translation>ワークアイテムが {failed} % でも、起動は {quickestMs}〜{slowestMs} ms 後に失敗しました。</translation>
    </message>
    <message>
        <source>The first work-items already go wrong. Look at indices that come from arguments or from data.</source>
        <translation>最初の方のワークアイテムですでに失敗しています。引数やデータから求めたインデックスを調べてください。</translation>
    </message>
    <message>
        <source>Install the OpenCL loader; clwb doctor gives the command.</source>
        <translation>OpenCL ローダをインストールしてください。コマンドは clwb doctor が示します。</translation>
    </message>
    <message>
        <source>The library that every OpenCL program goes through is not installed.</source>
        <translation>すべての OpenCL プログラムが経由するライブラリがインストールされていません。</translation>
    </message>
    <message>
        <source>Install your GPU&apos;s driver, or a CPU runtime. Never take the DLL from a download site.</source>
        <translation>GPU のドライバか CPU ランタイムをインストールしてください。ダウンロードサイトの DLL は決して使わないでください。</translation>
    </message>
    <message>
        <source>Put the system&apos;s loader first; clwb doctor shows how.</source>
        <translation>システムのローダが先に見つかるようにしてください。方法は clwb doctor が示します。</translation>
    </message>
    <message>
        <source>An old libOpenCL.so.1, usually from a toolkit, is found before the system&apos;s.</source>
        <translation>古い libOpenCL.so.1 (多くはツールキットに付属) が、システムのものより先に見つかっています。</translation>
    </message>
    <message>
        <source>If that library is an OpenCL driver, it and its libraries are from different releases.</source>
        <translation>そのライブラリが OpenCL ドライバなら、依存するライブラリとリリースが異なっています。</translation>
    </message>
    <message>
        <source>Two drivers share one LLVM library, and abort when both are loaded.</source>
        <translation>2 つのドライバが同じ LLVM ライブラリを共有しており、両方をロードするとアボートします。</translation>
    </message>
    <message>
        <source>If that is the platform that you need, run clwb doctor.</source>
        <translation>それが必要なプラットフォームなら、clwb doctor を実行してください。</translation>
    </message>
    <message>
        <source>A driver loads, but offers no device of that type.</source>
        <translation>ドライバはロードできますが、そのタイプのデバイスを提供しません。</translation>
    </message>
    <message>
        <source>Install OpenCL&apos;s development files: ocl-icd-opencl-dev on Debian and Ubuntu, ocl-icd-devel on Fedora.</source>
        <translation>OpenCL の開発用ファイルをインストールしてください。Debian と Ubuntu では ocl-icd-opencl-dev、Fedora では ocl-icd-devel です。</translation>
    </message>
    <message>
        <source>A driver is enough to run a program, but building one needs the headers and libOpenCL.so.</source>
        <translation>プログラムの実行にはドライバだけで足りますが、ビルドにはヘッダと libOpenCL.so が必要です。</translation>
    </message>
    <message>
        <source>The loader found no driver that it could use.</source>
        <translation>ローダは、使用できるドライバを見つけられませんでした。</translation>
    </message>
    <message>
        <source>PoCL links each kernel at its first launch, with the system&apos;s linker.</source>
        <translation>PoCL は各カーネルを、最初の起動時にシステムのリンカでリンクします。</translation>
    </message>
    <message>
        <source>Use clCreateCommandQueue, or update the loader.</source>
        <translation>clCreateCommandQueue を使うか、ローダを更新してください。</translation>
    </message>
    <message>
        <source>The headers are newer than the loader, which is from before OpenCL 2.0.</source>
        <translation>ローダが OpenCL 2.0 より前のもので、ヘッダの方が新しくなっています。</translation>
    </message>
    <message>
        <source>Guard the index, and check that sizes in elements and in bytes are not confused.</source>
        <translation>インデックスの範囲チェックを入れ、要素数とバイト数を取り違えていないか確認してください。</translation>
    </message>
    <message>
        <source>A work-item reached outside its buffer.</source>
        <translation>ワークアイテムがバッファの範囲外にアクセスしました。</translation>
    </message>
    <message>
        <source>Only some work-items of a group reached a barrier.</source>
        <translation>グループの一部のワークアイテムしかバリアに到達しませんでした。</translation>
    </message>
    <message>
        <source>Within a group, add a barrier. Between groups, use atomics or a second launch.</source>
        <translation>グループ内ならバリアを追加してください。グループ間ならアトミック操作を使うか、起動を 2 回に分けます。</translation>
    </message>
    <message>
        <source>Split the work into launches that each take well under two seconds.</source>
        <translation>1 回が 2 秒より十分短くなるように、処理を複数の起動に分割してください。</translation>
    </message>
    <message>
        <source>The system reset a GPU whose kernel ran too long.</source>
        <translation>カーネルの実行が長すぎたため、システムが GPU をリセットしました。</translation>
    </message>
    <message>
        <source>The file has several kernels; {kernel} was run.</source>
        <translation>ファイルに複数のカーネルがあります。{kernel} を実行しました。</translation>
    </message>
    <message>
        <source>Choose among {kernels}.</source>
        <translation>次から選んでください: {kernels}。</translation>
    </message>
    <message>
        <source>The sizes and contents of {buffers} were guessed.</source>
        <translation>{buffers} のサイズと内容は推測したものです。</translation>
    </message>
    <message>
        <source>Only the first {limit:bytes} of the output are shown.</source>
        <translation>出力の先頭 {limit:bytes} だけを表示しています。</translation>
    </message>
    <message>
        <source>The results of that run are no longer in memory.</source>
        <translation>その実行の結果は、もうメモリにありません。</translation>
    </message>
    <message>
        <source>Run it again.</source>
        <translation>もう一度実行してください。</translation>
    </message>
    <message>
        <source>Cannot start {program}: {reason}</source>
        <translation>{program} を起動できません: {reason}</translation>
    </message>
    <message>
        <source>Use a worker of the same release.</source>
        <translation>同じリリースのワーカーを使ってください。</translation>
    </message>
    <message>
        <source>The worker sent something that is not a valid answer, and was replaced.</source>
        <translation>ワーカーが不正な応答を返したため、新しいワーカーに交換しました。</translation>
    </message>
    <message>
        <source>A kernel may have overwritten its memory. Check the kernel&apos;s indices.</source>
        <translation>カーネルがワーカーのメモリを上書きした可能性があります。カーネルのインデックスを確認してください。</translation>
    </message>
    <message>
        <source>The worker could not carry out the request: {text}</source>
        <translation>ワーカーは要求を実行できませんでした: {text}</translation>
    </message>
    <message>
        <source>OpenCL is not installed: its loader library cannot be opened. {reason}</source>
        <translation>OpenCL がインストールされていません。ローダのライブラリを開けません。{reason}</translation>
    </message>
    <message>
        <source>Install your GPU&apos;s OpenCL driver, or PoCL to run on the CPU. On Debian and Ubuntu: sudo apt install pocl-opencl-icd</source>
        <translation>GPU の OpenCL ドライバか、CPU で実行するなら PoCL をインストールしてください。Debian と Ubuntu の場合: sudo apt install pocl-opencl-icd</translation>
    </message>
    <message>
        <source>{library} lacks {call}, which OpenCL 1.2 has.</source>
        <translation>{library} には、OpenCL 1.2 にあるはずの {call} がありません。</translation>
    </message>
    <message>
        <source>Update the OpenCL loader or driver.</source>
        <translation>OpenCL のローダまたはドライバを更新してください。</translation>
    </message>
    <message>
        <source>This loader or driver has no {call}.</source>
        <translation>このローダまたはドライバには {call} がありません。</translation>
    </message>
    <message>
        <source>The driver cannot be opened. {reason}</source>
        <translation>ドライバを開けません。{reason}</translation>
    </message>
    <message>
        <source>Correct its name, or install it again.</source>
        <translation>名前を修正するか、再インストールしてください。</translation>
    </message>
    <message>
        <source>The OpenCL loader is installed, but finds no platform (error -1001).</source>
        <translation>OpenCL ローダはインストールされていますが、プラットフォームが見つかりません (エラー -1001)。</translation>
    </message>
    <message>
        <source>The OpenCL driver crashed ({how}). {text}</source>
        <translation>OpenCL ドライバがクラッシュしました ({how})。{text}</translation>
    </message>
    <message>
        <source>Update the driver, or choose another device. If it happens while building, simplify the last change.</source>
        <translation>ドライバを更新するか、別のデバイスを選んでください。ビルド中に起こる場合は、直前の変更を単純にします。</translation>
    </message>
    <message>
        <source>The OpenCL driver did not answer within {seconds} s.</source>
        <translation>OpenCL ドライバが {seconds} 秒以内に応答しませんでした。</translation>
    </message>
    <message>
        <source>Update the driver, restart the computer, or choose another device.</source>
        <translation>ドライバを更新するか、コンピュータを再起動するか、別のデバイスを選んでください。</translation>
    </message>
    <message>
        <source>Device {device} is no longer there.</source>
        <translation>デバイス {device} が見つからなくなりました。</translation>
    </message>
    <message>
        <source>List the devices again.</source>
        <translation>デバイスの一覧を取得し直してください。</translation>
    </message>
    <message>
        <source>No device matches “{wanted}”.</source>
        <translation>「{wanted}」に一致するデバイスがありません。</translation>
    </message>
    <message>
        <source>Choose one of: {devices}.</source>
        <translation>次から選んでください: {devices}。</translation>
    </message>
    <message>
        <source>No device passes a trial run. Tried: {devices}.</source>
        <translation>試験実行に成功したデバイスがありません。試したデバイス: {devices}。</translation>
    </message>
    <message>
        <source>The program does not build: {text}</source>
        <translation>プログラムをビルドできません: {text}</translation>
    </message>
    <message>
        <source>The program does not build: {log}</source>
        <translation>プログラムをビルドできません: {log}</translation>
    </message>
    <message>
        <source>The reference does not build: {text}</source>
        <translation>リファレンスをビルドできません: {text}</translation>
    </message>
    <message>
        <source>Cannot write the files for the build: {reason}</source>
        <translation>ビルド用のファイルを書き込めません: {reason}</translation>
    </message>
    <message>
        <source>Free some space in the folder for temporary files.</source>
        <translation>一時ファイル用フォルダの空き容量を増やしてください。</translation>
    </message>
    <message>
        <source>The compiler does not know one of the build options. {text}</source>
        <translation>コンパイラが認識しないビルドオプションがあります。{text}</translation>
    </message>
    <message>
        <source>Remove that option.</source>
        <translation>そのオプションを削除してください。</translation>
    </message>
    <message>
        <source>Cast them to one type, as in min((int)get_global_id(0), last), and write 2.0f rather than 2.</source>
        <translation>min((int)get_global_id(0), last) のように 1 つの型にキャストし、2 ではなく 2.0f と書いてください。</translation>
    </message>
    <message>
        <source>A pointer would change its address space: {text}</source>
        <translation>ポインタのアドレス空間が変わってしまいます: {text}</translation>
    </message>
    <message>
        <source>Doubles are not available here: {text}</source>
        <translation>ここでは double を使えません: {text}</translation>
    </message>
    <message>
        <source>Use float, or add #pragma OPENCL EXTENSION cl_khr_fp64 : enable if the device has that extension.</source>
        <translation>float を使ってください。デバイスに拡張機能があれば、#pragma OPENCL EXTENSION cl_khr_fp64 : enable を追加する方法もあります。</translation>
    </message>
    <message>
        <source>This is C, but not OpenCL C: {text}</source>
        <translation>C では有効ですが、OpenCL C では使えません: {text}</translation>
    </message>
    <message>
        <source>Something that the program refers to is missing: {text}</source>
        <translation>プログラムが参照しているものが見つかりません: {text}</translation>
    </message>
    <message>
        <source>The program has no kernel named “{kernel}”.</source>
        <translation>プログラムに「{kernel}」という名前のカーネルがありません。</translation>
    </message>
    <message>
        <source>Choose one of: {kernels}.</source>
        <translation>次から選んでください: {kernels}。</translation>
    </message>
    <message>
        <source>The program has no kernel.</source>
        <translation>プログラムにカーネルがありません。</translation>
    </message>
    <message>
        <source>Mark a function with __kernel.</source>
        <translation>関数に __kernel を付けてください。</translation>
    </message>
    <message>
        <source>Argument {argument} has the type {type}, which an experiment cannot supply.</source>
        <translation>引数 {argument} の型 {type} は、実験からは渡せません。</translation>
    </message>
    <message>
        <source>Correct its name, or remove it.</source>
        <translation>名前を修正するか、削除してください。</translation>
    </message>
    <message>
        <source>The __local argument {argument} has no size.</source>
        <translation>__local 引数 {argument} にサイズがありません。</translation>
    </message>
    <message>
        <source>Give it the number of its elements, such as the size of a work-group.</source>
        <translation>ワークグループサイズなどを、要素数として指定してください。</translation>
    </message>
    <message>
        <source>{kernel} would be launched with a size below 1 or a negative offset: global size {global}.</source>
        <translation>{kernel} の起動のサイズが 1 未満か、オフセットが負になります。グローバルサイズ: {global}。</translation>
    </message>
    <message>
        <source>Give every dimension a size of at least 1.</source>
        <translation>すべての次元のサイズを 1 以上にしてください。</translation>
    </message>
    <message>
        <source>The global size {global} is more than a driver can launch.</source>
        <translation>グローバルサイズ {global} は、ドライバが起動できる範囲を超えています。</translation>
    </message>
    <message>
        <source>Keep each dimension at {limit} or less, and loop inside the kernel.</source>
        <translation>各次元を {limit} 以下にし、カーネル内でループしてください。</translation>
    </message>
    <message>
        <source>The global size {global} is not a multiple of the local size {local}.</source>
        <translation>グローバルサイズ {global} がローカルサイズ {local} の倍数ではありません。</translation>
    </message>
    <message>
        <source>Use a global size of {offer} and guard the kernel against the extra work-items, or leave the local size to the driver.</source>
        <translation>グローバルサイズを {offer} にして余分なワークアイテムをカーネルでスキップするか、ローカルサイズをドライバに任せてください。</translation>
    </message>
    <message>
        <source>Use a local size of {offer}.</source>
        <translation>ローカルサイズを {offer} にしてください。</translation>
    </message>
    <message>
        <source>Use a local size of {required}.</source>
        <translation>ローカルサイズを {required} にしてください。</translation>
    </message>
    <message>
        <source>{kernel} needs {needed:bytes} of local memory, and the device has {limit:bytes}.</source>
        <translation>{kernel} には {needed:bytes} のローカルメモリが必要ですが、デバイスには {limit:bytes} しかありません。</translation>
    </message>
    <message>
        <source>Make the __local arrays smaller: at most {limit} bytes together.</source>
        <translation>__local 配列を小さくして、合計 {limit} バイト以下にしてください。</translation>
    </message>
    <message>
        <source>{buffer} would have {count} elements; a buffer on this device holds from one element to {limit:bytes}.</source>
        <translation>{buffer} の要素数が {count} になります。このデバイスのバッファは、1 要素以上 {limit:bytes} 以下です。</translation>
    </message>
    <message>
        <source>Give it between 1 and {offer} elements.</source>
        <translation>要素数を 1〜{offer} にしてください。</translation>
    </message>
    <message>
        <source>{buffer} has {bytes:bytes}, and __constant memory holds {limit:bytes}.</source>
        <translation>{buffer} は {bytes:bytes} ですが、__constant メモリの容量は {limit:bytes} です。</translation>
    </message>
    <message>
        <source>Give it at most {offer} elements, or make the pointer __global const.</source>
        <translation>要素数を {offer} 以下にするか、ポインタを __global const にしてください。</translation>
    </message>
    <message>
        <source>The image {buffer} of size {size} is too big for this device.</source>
        <translation>サイズ {size} のイメージ {buffer} は、このデバイスには大きすぎます。</translation>
    </message>
    <message>
        <source>The buffers need {bytes:bytes} together, and the device has {limit:bytes}.</source>
        <translation>バッファには合計 {bytes:bytes} が必要ですが、デバイスには {limit:bytes} しかありません。</translation>
    </message>
    <message>
        <source>Make them smaller.</source>
        <translation>バッファを小さくしてください。</translation>
    </message>
    <message>
        <source>The offset {offset} lies outside {buffer}, which has {count} elements.</source>
        <translation>オフセット {offset} は、{buffer} (要素数 {count}) の範囲外です。</translation>
    </message>
    <message>
        <source>Use an offset from 0 to below {count}.</source>
        <translation>オフセットを 0 以上 {count} 未満にしてください。</translation>
    </message>
    <message>
        <source>This device cannot begin a sub-buffer of {buffer} at element {offset}.</source>
        <translation>このデバイスでは、{buffer} のサブバッファを要素 {offset} から始めることはできません。</translation>
    </message>
    <message>
        <source>Use a buffer, or another device.</source>
        <translation>バッファか、別のデバイスを使ってください。</translation>
    </message>
    <message>
        <source>The device has no images of this format.</source>
        <translation>デバイスはこのフォーマットのイメージに対応していません。</translation>
    </message>
    <message>
        <source>Every device with images has uchar4 and float4: add “as uchar4” to the image.</source>
        <translation>イメージ対応のデバイスなら uchar4 と float4 は必ず使えます。イメージの指定に「as uchar4」を追加してください。</translation>
    </message>
    <message>
        <source>The {core} core failed its self-test: it missed the key {key}.</source>
        <translation>{core} コアがセルフテストに失敗しました。鍵 {key} を見逃しました。</translation>
    </message>
    <message>
        <source>It is not used. If you have not edited it, suspect the driver&apos;s compiler.</source>
        <translation>このコアは使いません。編集していなければ、ドライバのコンパイラが疑われます。</translation>
    </message>
    <message>
        <source>The {core} core reported the key {key}, which does not give the first word of the ciphertext.</source>
        <translation>{core} コアが鍵 {key} を報告しましたが、この鍵では暗号文の最初のワードが得られません。</translation>
    </message>
    <message>
        <source>The {core} core reported {count} keys in one launch, far more than can match by chance.</source>
        <translation>{core} コアが 1 回の起動で {count} 個の鍵を報告しました。偶然の一致としては多すぎます。</translation>
    </message>
    <message>
        <source>Report each key once.</source>
        <translation>各鍵は 1 回だけ報告してください。</translation>
    </message>
    <message>
        <source>The {core} core does not run on this device: {call} returned {code}.</source>
        <translation>{core} コアはこのデバイスでは動きません: {call} が {code} を返しました。</translation>
    </message>
    <message>
        <source>The program has no RC5 core.</source>
        <translation>プログラムに RC5 コアがありません。</translation>
    </message>
    <message>
        <source>Begin the name of each search kernel with rc5_.</source>
        <translation>探索カーネルの名前は rc5_ で始めてください。</translation>
    </message>
    <message>
        <source>There is no core “{core}”.</source>
        <translation>コア「{core}」はありません。</translation>
    </message>
    <message>
        <source>Choose among {cores}.</source>
        <translation>次から選んでください: {cores}。</translation>
    </message>
    <message>
        <source>{call} returned {name} ({code}).</source>
        <translation>{call} が {name} ({code}) を返しました。</translation>
    </message>
    <message>
        <source>There is not enough memory for this run.</source>
        <translation>この実行にはメモリが足りません。</translation>
    </message>
    <message>
        <source>The kernel crashed ({how}), most likely by an access outside a buffer.</source>
        <translation>カーネルがクラッシュしました ({how})。バッファの範囲外アクセスの可能性が高いです。</translation>
    </message>
    <message>
        <source>Guard every index, and compare the buffers&apos; sizes with the global size.</source>
        <translation>すべてのインデックスに範囲チェックを入れ、バッファのサイズとグローバルサイズを比べてください。</translation>
    </message>
    <message>
        <source>{call} returned -9999, which on NVIDIA usually follows an access outside a buffer.</source>
        <translation>{call} が -9999 を返しました。NVIDIA では通常、バッファの範囲外アクセスの後に起こります。</translation>
    </message>
    <message>
        <source>The worker ended during the launch ({how}). {text}</source>
        <translation>起動の途中でワーカーが終了しました ({how})。{text}</translation>
    </message>
    <message>
        <source>Look for a write outside a buffer, or very large private arrays.</source>
        <translation>バッファの範囲外への書き込みや、非常に大きなプライベート配列がないか調べてください。</translation>
    </message>
    <message>
        <source>A launch was still running after {seconds} s, and was stopped.</source>
        <translation>起動が {seconds} 秒たっても終わらないため、停止しました。</translation>
    </message>
    <message>
        <source>Look for a loop that never ends, or raise the time limit.</source>
        <translation>無限ループがないか調べるか、制限時間を延ばしてください。</translation>
    </message>
    <message>
        <source>{buffer}[{index}]{field} is {actual}, and should be {expected}. Elements that differ: {mismatches} of {count}.</source>
        <translation>{buffer}[{index}]{field} は {actual} ですが、期待値は {expected} です。不一致の要素: {count} 個中 {mismatches} 個。</translation>
    </message>
    <message>
        <source>At sample {sample}, in frame {frame}, {name} is {value}, and the reference has {expected}.</source>
        <translation>フレーム {frame} のサンプル {sample} で、{name} は {value} ですが、リファレンスでは {expected} です。</translation>
    </message>
    <message>
        <source>Look for a missing barrier, memory that streams share, or state that is lost between launches.</source>
        <translation>バリアの不足、ストリーム間で共有しているメモリ、起動の間に失われる状態がないか調べてください。</translation>
    </message>
    <message>
        <source>Cannot start {program} to reach {host}: {reason}</source>
        <translation>{host} に接続するための {program} を起動できません: {reason}</translation>
    </message>
    <message>
        <source>Install OpenSSH&apos;s client. On Debian and Ubuntu: sudo apt install openssh-client</source>
        <translation>OpenSSH のクライアントをインストールしてください。Debian と Ubuntu では: sudo apt install openssh-client</translation>
    </message>
    <message>
        <source>Cannot connect to {host}. {text}</source>
        <translation>{host} に接続できません。{text}</translation>
    </message>
    <message>
        <source>Check the name and the network. In a terminal, ssh {host} must log you in.</source>
        <translation>名前とネットワークを確認してください。ターミナルから ssh {host} でログインできる必要があります。</translation>
    </message>
    <message>
        <source>The key of {host} is not known to ssh, or has changed. {text}</source>
        <translation>{host} のホスト鍵が ssh に登録されていないか、変更されています。{text}</translation>
    </message>
    <message>
        <source>Run ssh {host} in a terminal, and compare the fingerprint that it shows with the one from the machine&apos;s administrator.</source>
        <translation>ターミナルで ssh {host} を実行し、表示されるフィンガープリントを、そのマシンの管理者から得たものと照合してください。</translation>
    </message>
    <message>
        <source>{host} does not let you in without asking for a password. {text}</source>
        <translation>{host} にはパスワードなしでログインできません。{text}</translation>
    </message>
    <message>
        <source>Install a key with ssh-copy-id {host} and load it with ssh-add, or keep a login open with ssh&apos;s ControlMaster. CL Workbench never takes a password.</source>
        <translation>ssh-copy-id {host} で鍵を登録して ssh-add で読み込むか、ssh の ControlMaster でログインを維持してください。CL Workbench がパスワードを受け取ることはありません。</translation>
    </message>
    <message>
        <source>No worker on {host} answered within {seconds} s. {text}</source>
        <translation>{host} のワーカーが {seconds} s 以内に応答しませんでした。{text}</translation>
    </message>
    <message>
        <source>In a terminal, ssh {host} clwb-worker --help must answer at once.</source>
        <translation>ターミナルで ssh {host} clwb-worker --help がすぐに応答することを確認してください。</translation>
    </message>
    <message>
        <source>The login to {host} works, but clwb-worker does not start there. {text}</source>
        <translation>{host} にはログインできますが、clwb-worker が起動しません。{text}</translation>
    </message>
    <message>
        <source>Install CL Workbench on that machine, or add the host again with the worker&apos;s path: clwb remote add {host} --worker PATH</source>
        <translation>そのマシンに CL Workbench をインストールするか、ワーカーのパスを指定してホストを追加し直してください: clwb remote add {host} --worker PATH</translation>
    </message>
    <message>
        <source>The connection to {host} was lost. {text}</source>
        <translation>{host} との接続が切れました。{text}</translation>
    </message>
    <message>
        <source>This work runs in a sandbox or a simulator, which cannot reach {host}.</source>
        <translation>この処理はサンドボックスまたはシミュレータで実行されるため、{host} には接続できません。</translation>
    </message>
    <message>
        <source>Choose a device of this machine, or run clwb on {host} itself.</source>
        <translation>このマシンのデバイスを選ぶか、{host} 上で直接 clwb を実行してください。</translation>
    </message>
    <message>
        <source>Install the same release of CL Workbench on both machines.</source>
        <translation>両方のマシンに同じリリースの CL Workbench をインストールしてください。</translation>
    </message>
    <message>
        <source>The worker on {host} finds no OpenCL device. {text}</source>
        <translation>{host} のワーカーで OpenCL デバイスが見つかりません。{text}</translation>
    </message>
    <message>
        <source>A remote device is used only if you name its host.</source>
        <translation>リモートのデバイスは、ホスト名を指定した場合にだけ使われます。</translation>
    </message>
    <message>
        <source>For the best device of {host}, add: --device @{host}</source>
        <translation>{host} の最適なデバイスを使うには、次を追加してください: --device @{host}</translation>
    </message>
    <message>
        <source>The choice of core cannot be remembered. {reason}</source>
        <translation>選んだコアを記憶できません。{reason}</translation>
    </message>
    <message>
        <source>The search&apos;s checkpoint was not saved. {reason}</source>
        <translation>探索のチェックポイントを保存できませんでした。{reason}</translation>
    </message>
    <message>
        <source>{device} dropped out: {text}</source>
        <translation>{device} が離脱しました: {text}</translation>
    </message>
    <message>
        <source>The search is not complete. These of its {total} shards are missing or unfinished: {shards}.</source>
        <translation>探索は完了していません。全 {total} シャードのうち、次のものが見つからないか未完了です: {shards}。</translation>
    </message>
    <message>
        <source>If squeue no longer lists them, run them again: sbatch --array={shards} {script}</source>
        <translation>squeue に表示されなくなっていれば、再実行してください: sbatch --array={shards} {script}</translation>
    </message>
    <message>
        <source>The buffer is as it was before the run: nothing has been stored in it yet.</source>
        <translation>バッファは実行前のままです。まだ何も格納されていません。</translation>
    </message>
    <message>
        <source>The beginning is right, and the rest was never written. Look at the guard, at the loop&apos;s end, and at sizes that do not divide evenly.</source>
        <translation>先頭は正しいのですが、残りが書き込まれていません。範囲チェック、ループの終了条件、割り切れないサイズの扱いを確認してください。</translation>
    </message>
    <message>
        <source>The values are close but not close enough. Look for a constant with too few digits, a `native_` function, or a missing term.</source>
        <translation>値は近いのですが、精度が足りません。桁数の足りない定数、`native_` 関数、抜けている項がないか確認してください。</translation>
    </message>
    <message>
        <source>The right values are all there, in the wrong places. Look at the index that you store to.</source>
        <translation>正しい値はそろっていますが、位置が違います。格納先のインデックスを確認してください。</translation>
    </message>
    <message>
        <source>Only the first work-group is right. The local id is probably used where the global one belongs, or the other way round.</source>
        <translation>最初のワークグループだけが正しい結果です。グローバル ID とローカル ID を取り違えている可能性があります。</translation>
    </message>
    <message>
        <source>Only elements at the edges of work-groups are wrong. Their neighbours belong to another group.</source>
        <translation>ワークグループの端の要素だけが誤っています。その隣の要素は、別のグループの担当です。</translation>
    </message>
    <message>
        <source>Every wrong value is too small, so some contributions are left out or lost.</source>
        <translation>誤っている値はどれも小さすぎます。足すべき値の一部が抜けているか、失われています。</translation>
    </message>
    <message>
        <source>The results are right, but the task asks for more.</source>
        <translation>結果は正しいのですが、課題の条件をまだ満たしていません。</translation>
    </message>
    <message>
        <source>Change it as the task says, and check again.</source>
        <translation>課題のとおりに変更して、もう一度答え合わせをしてください。</translation>
    </message>
    <message>
        <source>Accesses cannot be counted here, so that goal was not checked.</source>
        <translation>この環境ではアクセスを数えられないため、その目標は判定していません。</translation>
    </message>
    <message>
        <source>The kernel makes too many accesses to count them all.</source>
        <translation>カーネルのアクセスが多すぎて、すべては数えられません。</translation>
    </message>
    <message>
        <source>The device&apos;s events gave no time for the run.</source>
        <translation>デバイスのイベントから実行時間を取得できませんでした。</translation>
    </message>
    <message>
        <source>The kernel must have an argument {name} that points to {type}.</source>
        <translation>カーネルには、{type} を指す引数 {name} が必要です。</translation>
    </message>
    <message>
        <source>{name} cannot be set in this lesson. These can: {choices}.</source>
        <translation>このレッスンでは {name} を設定できません。設定できるもの: {choices}。</translation>
    </message>
    <message>
        <source>{name} cannot be “{value}”. It takes: {choices}.</source>
        <translation>{name} に「{value}」は指定できません。指定できる値: {choices}。</translation>
    </message>
    <message>
        <source>An answer is one file, and cannot use #include.</source>
        <translation>解答は 1 つのファイルで、#include は使えません。</translation>
    </message>
    <message>
        <source>Copy what you need into it.</source>
        <translation>必要な部分を解答にコピーしてください。</translation>
    </message>
    <message>
        <source>The answer is longer than {limit:bytes}.</source>
        <translation>解答が {limit:bytes} を超えています。</translation>
    </message>
    <message>
        <source>Look for a loop that never ends, or a wait for something that never comes.</source>
        <translation>無限ループや、永久に終わらない待機がないか確認してください。</translation>
    </message>
    <message>
        <source>There is no C compiler, so host programs cannot be checked on this machine.</source>
        <translation>C コンパイラがないため、このマシンではホストプログラムの答え合わせができません。</translation>
    </message>
    <message>
        <source>The C compiler does not find OpenCL, so host programs cannot be checked on this machine.</source>
        <translation>C コンパイラが OpenCL を見つけられないため、このマシンではホストプログラムの答え合わせができません。</translation>
    </message>
    <message>
        <source>Install OpenCL&apos;s headers and loader; on Debian and Ubuntu, the package ocl-icd-opencl-dev.</source>
        <translation>OpenCL のヘッダとローダをインストールしてください。Debian と Ubuntu では、パッケージ ocl-icd-opencl-dev です。</translation>
    </message>
    <message>
        <source>Keep the starter&apos;s call of lab_result.</source>
        <translation>ひな形にある lab_result の呼び出しは残してください。</translation>
    </message>
    <message>
        <source>Try another device, or tell the course&apos;s author.</source>
        <translation>別のデバイスを試すか、コースの作成者に連絡してください。</translation>
    </message>
    <message>
        <source>{lesson} has no {text}.</source>
        <translation>{lesson} に {text} がありません。</translation>
    </message>
    <message>
        <source>{lesson}: picture.svg cannot be read: {text}</source>
        <translation>{lesson}: picture.svg を読み込めません: {text}</translation>
    </message>
    <message>
        <source>{lesson}: {text} does not have the same parts, or the same names under “picture”, as text.md.</source>
        <translation>{lesson}: {text} のパート、または「picture」内の名前が、text.md と一致しません。</translation>
    </message>
    <message>
        <source>{lesson}: {text} differs from the starter in more than comments.</source>
        <translation>{lesson}: {text} は、コメント以外の部分もひな形と異なります。</translation>
    </message>
    <message>
        <source>{lesson}: the solution fails. {text}</source>
        <translation>{lesson}: 模範解答が不合格になります。{text}</translation>
    </message>
    <message>
        <source>{lesson}: nothing is found wrong with {text}.</source>
        <translation>{lesson}: {text} に誤りが見つかりません。</translation>
    </message>
    <message>
        <source>Add a case, a goal or a rule that it fails.</source>
        <translation>これが不合格になるケース、目標、またはルールを追加してください。</translation>
    </message>
    <message>
        <source>Check it with clwb lesson check, and compare the findings with that mistake&apos;s signs.</source>
        <translation>clwb lesson check で答え合わせをし、所見をその誤りの判定条件と比べてください。</translation>
    </message>
    <message>
        <source>Bubblewrap cannot be used ({reason}). Answers have limits of {seconds} s and {memory} MiB, but can reach the network and all your files, other hand-ins too.</source>
        <translation>bubblewrap を使えません ({reason})。解答には {seconds} s と {memory} MiB の制限がありますが、ネットワークと、ほかの提出物を含むすべてのファイルにアクセスできます。</translation>
    </message>
    <message>
        <source>{device} does not work inside the sandbox, so nothing was graded.</source>
        <translation>{device} がサンドボックス内で動作しないため、採点していません。</translation>
    </message>
    <message>
        <source>Raise memory_mib in course.toml, or use a driver that is installed under /usr or /opt.</source>
        <translation>course.toml の memory_mib を増やすか、/usr または /opt 以下にインストールされたドライバを使ってください。</translation>
    </message>
    <message>
        <source>This launch of {kernel} left its buffers as they were. So a kernel that does nothing would count as correct, and would win in the tuner.</source>
        <translation>{kernel} のこの起動では、バッファの内容が変わりませんでした。そのため、何もしないカーネルでも結果一致とみなされ、チューナーで 1 位になってしまいます。</translation>
    </message>
    <message>
        <source>If an earlier launch wrote the same results, capture that one.</source>
        <translation>それ以前の起動が同じ結果を書き込んでいる場合は、そちらをキャプチャしてください。</translation>
    </message>
    <message>
        <source>Record fewer groups, or make the problem smaller.</source>
        <translation>記録するグループを減らすか、問題サイズを小さくしてください。</translation>
    </message>
    <message>
        <source>Later launches lack the results of the work that was left out.</source>
        <translation>後続の起動には、省略した処理の結果が反映されていません。</translation>
    </message>
    <message>
        <source>The local size is left to the driver. Here it is {local}.</source>
        <translation>ローカルサイズはドライバ任せです。ここでは {local} です。</translation>
    </message>
    <message>
        <source>Work-item {item} touches {array}[{index}], but {array} has {count} elements.</source>
        <translation>ワークアイテム {item} が {array}[{index}] にアクセスしていますが、{array} の要素数は {count} です。</translation>
    </message>
    <message>
        <source>Only {waiting} of a group&apos;s {count} work-items reach a barrier.</source>
        <translation>グループのワークアイテム {count} 個のうち、{waiting} 個しかバリアに到達しません。</translation>
    </message>
    <message>
        <source>The call was {call}({arguments}), and it returned {name} ({code}).</source>
        <translation>呼び出しは {call}({arguments}) で、{name} ({code}) が返されました。</translation>
    </message>
    <message>
        <source>The call was {call}({arguments}).</source>
        <translation>呼び出しは {call}({arguments}) でした。</translation>
    </message>
    <message>
        <source>The call was {call}({arguments}), and the driver accepted it.</source>
        <translation>呼び出しは {call}({arguments}) で、ドライバは受け付けました。</translation>
    </message>
    <message>
        <source>The last call was {call}({arguments}), and it never returned.</source>
        <translation>最後の呼び出しは {call}({arguments}) で、そこから戻りませんでした。</translation>
    </message>
    <message>
        <source>The program released NULL, which fails and does no harm.</source>
        <translation>プログラムが NULL を解放しようとしました。失敗しますが、害はありません。</translation>
    </message>
    <message>
        <source>Release only the objects that were created.</source>
        <translation>作成済みのオブジェクトだけを解放してください。</translation>
    </message>
    <message>
        <source>Calls failed in more than {limit} ways. Those that are not shown: {count}.</source>
        <translation>呼び出しの失敗が {limit} 種類を超えています。表示していないもの: {count} 件。</translation>
    </message>
    <message>
        <source>{kernel} was launched without a value for argument {argument}.</source>
        <translation>引数 {argument} に値を設定しないまま、{kernel} が起動されました。</translation>
    </message>
    <message>
        <source>Set every argument, and check what each clSetKernelArg returns.</source>
        <translation>すべての引数を設定し、clSetKernelArg の戻り値を毎回確認してください。</translation>
    </message>
    <message>
        <source>Count them from 0, and compare the host&apos;s code with the kernel&apos;s signature.</source>
        <translation>引数は 0 から数えます。ホストコードとカーネルのシグネチャを比べてください。</translation>
    </message>
    <message>
        <source>Argument {argument} of {kernel} was given {size:bytes}, which is not the size of its type.</source>
        <translation>{kernel} の引数 {argument} に {size:bytes} が渡されましたが、型のサイズと一致しません。</translation>
    </message>
    <message>
        <source>Use cl_int, cl_float and the other cl_ types, and sizeof(cl_mem) for a buffer.</source>
        <translation>cl_int や cl_float などの cl_ 型を使い、バッファには sizeof(cl_mem) を指定してください。</translation>
    </message>
    <message>
        <source>Pass the number of bytes that one work-group needs, and NULL as the value.</source>
        <translation>1 つのワークグループに必要なバイト数を渡し、値には NULL を渡してください。</translation>
    </message>
    <message>
        <source>Pass the address of a cl_mem, not that of the data, and do not release it before the launch.</source>
        <translation>データのアドレスではなく cl_mem のアドレスを渡し、起動前に解放しないでください。</translation>
    </message>
    <message>
        <source>Give the offset and the size in bytes, and keep their sum within the buffer.</source>
        <translation>オフセットとサイズはバイト単位で指定し、合計がバッファに収まるようにしてください。</translation>
    </message>
    <message>
        <source>{kernel} was launched with a global size of 0, which does nothing here and is an error before OpenCL 2.1.</source>
        <translation>{kernel} がグローバルサイズ 0 で起動されました。この環境では何も実行されず、OpenCL 2.1 より前ではエラーになります。</translation>
    </message>
    <message>
        <source>The queue is NULL, so its creation failed or never happened.</source>
        <translation>キューが NULL です。作成に失敗したか、作成されていません。</translation>
    </message>
    <message>
        <source>Check the error of the call that creates the queue.</source>
        <translation>キューを作成する呼び出しのエラーを確認してください。</translation>
    </message>
    <message>
        <source>The wait list and its count disagree: one is empty and the other is not.</source>
        <translation>待機リストとその個数が矛盾しています。片方だけが空です。</translation>
    </message>
    <message>
        <source>Pass 0 and NULL, or a count with that many events.</source>
        <translation>0 と NULL を渡すか、個数とその数のイベントを渡してください。</translation>
    </message>
    <message>
        <source>Use clWaitForEvents to wait, or clEnqueueBarrierWithWaitList to order the queue.</source>
        <translation>待つには clWaitForEvents を、キューの順序付けには clEnqueueBarrierWithWaitList を使ってください。</translation>
    </message>
    <message>
        <source>The program asked for a queue on the device, which many drivers do not have.</source>
        <translation>プログラムがデバイス側のキューを要求しましたが、多くのドライバは対応していません。</translation>
    </message>
    <message>
        <source>Ask for CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES first.</source>
        <translation>先に CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES を問い合わせてください。</translation>
    </message>
    <message>
        <source>The program asked for the times of an event whose queue it made without profiling.</source>
        <translation>プロファイリングなしで作成したキューのイベントに、プログラムが時刻を問い合わせました。</translation>
    </message>
    <message>
        <source>Create the queue with CL_QUEUE_PROFILING_ENABLE.</source>
        <translation>CL_QUEUE_PROFILING_ENABLE を指定してキューを作成してください。</translation>
    </message>
    <message>
        <source>The program asked for the times of a command that had not ended.</source>
        <translation>まだ終了していないコマンドの時刻を、プログラムが問い合わせました。</translation>
    </message>
    <message>
        <source>Wait for the event first.</source>
        <translation>先にイベントの完了を待ってください。</translation>
    </message>
    <message>
        <source>The program never waited for its last non-blocking reads, so it may have used old data. Such reads: {count}.</source>
        <translation>プログラムが最後のノンブロッキング読み出しの完了を待っていないため、古いデータを使った可能性があります。該当する読み出し: {count} 回。</translation>
    </message>
    <message>
        <source>Make the read blocking, or wait for its event before you use the memory.</source>
        <translation>読み出しをブロッキングにするか、メモリを使う前にそのイベントを待ってください。</translation>
    </message>
    <message>
        <source>The probable cause is launch {launch} of {kernel}, with the global size {global}. To check it, capture {kernel}:{launch}.</source>
        <translation>原因はおそらく {kernel} の {launch} 回目の起動 (グローバルサイズ {global}) です。チェックするには {kernel}:{launch} をキャプチャしてください。</translation>
    </message>
    <message>
        <source>The probable cause is launch {launch} of {kernel}, with the global size {global}. To check it, capture {kernel}:{launch}. Other launches that may have been running: {others}.</source>
        <translation>原因はおそらく {kernel} の {launch} 回目の起動 (グローバルサイズ {global}) です。チェックするには {kernel}:{launch} をキャプチャしてください。ほかに実行中だった可能性のある起動: {others}。</translation>
    </message>
    <message>
        <source>A launch has failed, most likely by an access outside a buffer, and the error has surfaced in a later call.</source>
        <translation>起動が失敗し、そのエラーが後の呼び出しで表面化しました。バッファの範囲外アクセスの可能性が高いです。</translation>
    </message>
    <message>
        <source>A launch has failed with NVIDIA&apos;s own code, which usually follows an access outside a buffer.</source>
        <translation>起動が NVIDIA 独自のコードで失敗しました。通常は、バッファの範囲外アクセスが原因です。</translation>
    </message>
    <message>
        <source>A launch has failed after about {ns:time}, which suggests the display&apos;s watchdog.</source>
        <translation>起動が約 {ns:time} 後に失敗しました。ディスプレイのウォッチドッグが疑われます。</translation>
    </message>
    <message>
        <source>Capture {kernel}:{launch}, and run it under Check.</source>
        <translation>{kernel}:{launch} をキャプチャし、「チェック」で実行してください。</translation>
    </message>
    <message>
        <source>Run the captured launch under Check, which names the line.</source>
        <translation>キャプチャした起動を「チェック」で実行すると、該当する行がわかります。</translation>
    </message>
    <message>
        <source>The program ended inside OpenCL.</source>
        <translation>プログラムが OpenCL の内部で終了しました。</translation>
    </message>
    <message>
        <source>Look at the pointers and handles of that call. If they are right, update the driver.</source>
        <translation>その呼び出しのポインタとハンドルを確認してください。正しければ、ドライバを更新してください。</translation>
    </message>
    <message>
        <source>The program ended with the exit status {code}.</source>
        <translation>プログラムは終了ステータス {code} で終了しました。</translation>
    </message>
    <message>
        <source>The program was ended by a signal: {how}.</source>
        <translation>プログラムはシグナルで終了しました: {how}。</translation>
    </message>
    <message>
        <source>The recording does not say how the program ended. It may still be running.</source>
        <translation>プログラムがどう終了したかは記録にありません。まだ実行中の可能性があります。</translation>
    </message>
    <message>
        <source>Keep the data on the device and move the whole loop there, or enqueue many launches before you wait. A faster GPU would not help.</source>
        <translation>データをデバイスに置いたままループ全体をデバイスに移すか、多数の起動をエンキューしてから待ってください。GPU を速くしても効果はありません。</translation>
    </message>
    <message>
        <source>Upload it once. A buffer keeps its contents between launches.</source>
        <translation>アップロードは 1 回にしてください。バッファの内容は起動をまたいで保持されます。</translation>
    </message>
    <message>
        <source>The program of {kernel} is built again and again with the same options. Builds: {count}. All but the first took {ns:time}.</source>
        <translation>{kernel} のプログラムが、同じオプションで繰り返しビルドされています。ビルド: {count} 回。2 回目以降に {ns:time} かかりました。</translation>
    </message>
    <message>
        <source>Build it once, and keep the program and its kernels.</source>
        <translation>ビルドは 1 回にして、プログラムとカーネルを保持してください。</translation>
    </message>
    <message>
        <source>One program is built again and again with the same options. Builds: {count}. All but the first took {ns:time}.</source>
        <translation>同じプログラムが、同じオプションで繰り返しビルドされています。ビルド: {count} 回。2 回目以降に {ns:time} かかりました。</translation>
    </message>
    <message>
        <source>Create them once, before the loop, and use them again.</source>
        <translation>ループの前に 1 回だけ作成し、再利用してください。</translation>
    </message>
    <message>
        <source>Enqueue and flush the work of all devices before you wait for any, or give each a thread.</source>
        <translation>すべてのデバイスに処理をエンキューしてフラッシュしてから待つか、デバイスごとにスレッドを用意してください。</translation>
    </message>
    <message>
        <source>Objects pile up and are never released: {objects}.</source>
        <translation>オブジェクトが解放されずに増え続けています: {objects}。</translation>
    </message>
    <message>
        <source>Release each object when you are done with it, and also each event that an enqueue call hands out.</source>
        <translation>使い終わったオブジェクトは解放してください。エンキュー呼び出しが返すイベントも同様です。</translation>
    </message>
    <message>
        <source>Not released when the program ended: {objects}.</source>
        <translation>プログラムの終了時に未解放: {objects}。</translation>
    </message>
    <message>
        <source>Launch each kernel once before you time it by the host&apos;s clock.</source>
        <translation>ホスト計測の前に、各カーネルを 1 回起動してください。</translation>
    </message>
    <message>
        <source>This program gets the loader {loader}, not the system&apos;s {system}.</source>
        <translation>このプログラムは、システムのローダ {system} ではなく {loader} を使います。</translation>
    </message>
    <message>
        <source>This program gets the loader {loader}, a copy beside its executable, and not the system&apos;s {system}.</source>
        <translation>このプログラムは、システムのローダ {system} ではなく、実行ファイルの隣にあるコピー {loader} を使います。</translation>
    </message>
    <message>
        <source>If it misses a device or a function, remove the copy.</source>
        <translation>デバイスや関数が見つからない場合は、そのコピーを削除してください。</translation>
    </message>
    <message>
        <source>This program gets its conda environment&apos;s loader {loader}, not the system&apos;s {system}.</source>
        <translation>このプログラムは、システムのローダ {system} ではなく、conda 環境の {loader} を使います。</translation>
    </message>
    <message>
        <source>This program does not get the system&apos;s drivers {drivers}. Its drivers are chosen by {cause}.</source>
        <translation>このプログラムからは、システムのドライバ {drivers} を使えません。ドライバは {cause} で選択されています。</translation>
    </message>
    <message>
        <source>If it needs their devices, run it with OCL_ICD_VENDORS=/etc/OpenCL/vendors.</source>
        <translation>それらのデバイスが必要なら、OCL_ICD_VENDORS=/etc/OpenCL/vendors を指定して実行してください。</translation>
    </message>
    <message>
        <source>This program gets drivers that the system does not register: {drivers}. They are chosen by {cause}.</source>
        <translation>このプログラムは、システムに登録されていないドライバを使います: {drivers}。これらは {cause} で選択されています。</translation>
    </message>
    <message>
        <source>Its results and times may differ from those of the same kernel in the editor.</source>
        <translation>結果や時間が、同じカーネルをエディタで実行した場合と異なることがあります。</translation>
    </message>
    <message>
        <source>No OpenCL call was recorded, and the program was not seen to open a loader.</source>
        <translation>OpenCL の呼び出しは記録されず、プログラムがローダを開いた形跡もありません。</translation>
    </message>
    <message>
        <source>If it does use OpenCL, it may call a driver directly, clear its environment, or be a 32-bit, setuid or sandboxed program.</source>
        <translation>OpenCL を使っているのであれば、ドライバを直接呼び出している、環境変数を消去している、または 32 ビット、setuid、サンドボックス内のプログラムである可能性があります。</translation>
    </message>
    <message>
        <source>The timeline and the breakdown hold the first {limit} commands. The totals are those of the whole run.</source>
        <translation>タイムラインと内訳には、最初の {limit} 個のコマンドだけが含まれます。合計は実行全体の値です。</translation>
    </message>
    <message>
        <source>Record a shorter run, or free some space.</source>
        <translation>もっと短い実行を記録するか、空き容量を増やしてください。</translation>
    </message>
    <message>
        <source>If the program keeps a cache of binaries, empty it or switch it off.</source>
        <translation>プログラムがバイナリをキャッシュしている場合は、空にするか無効にしてください。</translation>
    </message>
    <message>
        <source>{kernel} was not captured: the program launched no kernel of that name.</source>
        <translation>{kernel} はキャプチャされませんでした。その名前のカーネルは起動されていません。</translation>
    </message>
    <message>
        <source>{kernel} was not captured: no launch was recorded.</source>
        <translation>{kernel} はキャプチャされませんでした。起動が 1 つも記録されていません。</translation>
    </message>
    <message>
        <source>Launch {launch} of {kernel} cannot be captured: it was made in a callback, or while a user event was not yet set. Waiting for its buffers could hang the program.</source>
        <translation>{kernel} の {launch} 回目の起動はキャプチャできません。コールバック内か、ユーザーイベントが未完了の間に起動されています。バッファを待つと、プログラムがハングするおそれがあります。</translation>
    </message>
    <message>
        <source>Capture another launch of it.</source>
        <translation>同じカーネルの別の起動をキャプチャしてください。</translation>
    </message>
    <message>
        <source>Launch {launch} of {kernel} cannot be captured: the memory of one of its arguments could not be read.</source>
        <translation>{kernel} の {launch} 回目の起動はキャプチャできません。メモリを読み出せない引数がありました。</translation>
    </message>
    <message>
        <source>Launch {launch} of {kernel} could not be saved.</source>
        <translation>{kernel} の {launch} 回目の起動を保存できませんでした。</translation>
    </message>
    <message>
        <source>Free some space on the disk.</source>
        <translation>ディスクの空き容量を増やしてください。</translation>
    </message>
    <message>
        <source>Launch {launch} of {kernel} cannot become an experiment. {text}</source>
        <translation>{kernel} の {launch} 回目の起動は実験に変換できません。{text}</translation>
    </message>
    <message>
        <source>Make the experiment run with {values} first.</source>
        <translation>まず、{values} で実験が動くようにしてください。</translation>
    </message>
    <message>
        <source>Use a larger problem, and check the experiment&apos;s bytes and operations.</source>
        <translation>問題サイズを大きくし、実験の読み書きバイト数と演算数を確認してください。</translation>
    </message>
    <message>
        <source>{buffer} has {count} elements with these values, and the expected result has {expected}.</source>
        <translation>この値では {buffer} が {count} 要素になりますが、期待値は {expected} 要素です。</translation>
    </message>
    <message>
        <source>The reference for {buffer} has the FillType {fill}, and is not used.</source>
        <translation>{buffer} のリファレンスは FillType が {fill} のため、使用しません。</translation>
    </message>
    <message>
        <source>Save the expected values in a file, and name it with the FillType BinaryRaw.</source>
        <translation>期待値をファイルに保存し、FillType を BinaryRaw にして指定してください。</translation>
    </message>
    <message>
        <source>Run each again, as with --shard {first}/{count}, and merge again.</source>
        <translation>--shard {first}/{count} のようにそれぞれを再実行してから、もう一度マージしてください。</translation>
    </message>
    <message>
        <source>A file was left out. {text}</source>
        <translation>ファイルを 1 つ除外しました。{text}</translation>
    </message>
    <message>
        <source>This program runs without a desktop, and no GPU offers OpenCL.</source>
        <translation>このプログラムはデスクトップなしで動作しており、OpenCL を提供する GPU がありません。</translation>
    </message>
    <message>
        <source>Some drivers hide the GPU from services and from logons over SSH.</source>
        <translation>サービスや SSH 経由のログオンには GPU を見せないドライバがあります。</translation>
    </message>
    <message>
        <source>{buffer}[{index}]{field} is {actual}, and should be {expected}. Elements that differ: {mismatches} of {count}. Test case: {at}.</source>
        <translation>{buffer}[{index}]{field} は {actual} ですが、正しくは {expected} です。一致しない要素: {count} 個中 {mismatches} 個。テストケース: {at}。</translation>
    </message>
    <message>
        <source>Test case: {at}.</source>
        <translation>テストケース: {at}。</translation>
    </message>
    <message>
        <source>The program crashed. Test case: {at}.</source>
        <translation>プログラムがクラッシュしました。テストケース: {at}。</translation>
    </message>
    <message>
        <source>Test case: {at}. The program ended with an error: {text}</source>
        <translation>テストケース: {at}。プログラムがエラーで終了しました: {text}</translation>
    </message>
    <message>
        <source>Choose another device.</source>
        <translation>別のデバイスを選んでください。</translation>
    </message>
    <message>
        <source>If it is a header, add its folder to the include folders. If it is a function, give it a body.</source>
        <translation>ヘッダなら、そのフォルダをインクルードフォルダに追加してください。関数なら、本体を書いてください。</translation>
    </message>
    <message>
        <source>The driver&apos;s events gave no times for some commands, or impossible ones. Those commands are timed by the host&apos;s clock, which is less exact.</source>
        <translation>一部のコマンドで、ドライバのイベントが時間を返さなかったか、ありえない値を返しました。それらのコマンドは、精度の劣るホスト計測で測っています。</translation>
    </message>
    <message>
        <source>Update the driver. Until then, compare only launches of a millisecond or more.</source>
        <translation>ドライバを更新してください。それまでは、1 ミリ秒以上かかる起動だけを比較してください。</translation>
    </message>
    <message>
        <source>Memory limits the kernel: it moves {byteRate:prefixed}B/s, {memory} % of the measured peak of {bytePeak:prefixed}B/s. Data that fits a cache can exceed that peak.</source>
        <translation>カーネルはメモリ律速です: {byteRate:prefixed}B/s で、実測ピーク {bytePeak:prefixed}B/s の {memory} % です。100 % を超える場合は、データがキャッシュに収まっています。</translation>
    </message>
    <message>
        <source>Check how it is spelt.</source>
        <translation>綴りを確認してください。</translation>
    </message>
    <message>
        <source>The source defines {name} itself, so the kernel never sees the values to try.</source>
        <translation>ソース自身が {name} を定義しているので、試す値がカーネルに届きません。</translation>
    </message>
    <message>
        <source>Put that #define between #ifndef {name} and #endif.</source>
        <translation>その #define を #ifndef {name} と #endif で囲んでください。</translation>
    </message>
    <message>
        <source>If {name} is a macro, give it a value: with -D{name}=… among the build options, or with --param {name}=… on the command line.</source>
        <translation>{name} がマクロなら、ビルドオプションの -D{name}=… か、コマンドラインの --param {name}=… で値を与えてください。</translation>
    </message>
    <message>
        <source>The kernel needs more local memory than the device has.</source>
        <translation>カーネルが、デバイスにあるよりも多くのローカルメモリを必要としています。</translation>
    </message>
    <message>
        <source>{file} was read as {count} padded points, but it may hold packed ones. {text}</source>
        <translation>{file} をパディング付きの点 {count} 個として読みましたが、詰めて並べた点かもしれません。{text}</translation>
    </message>
    <message>
        <source>If the points are padded, add “as raw” after the file&apos;s name.</source>
        <translation>パディング付きの点であれば、ファイル名の後に「as raw」を付けてください。</translation>
    </message>
    <message>
        <source>This would copy files from outside the experiment&apos;s folder: {files}.</source>
        <translation>実験のフォルダの外にあるファイルがコピーされます: {files}。</translation>
    </message>
    <message>
        <source>If others may see them, add --include-outside.</source>
        <translation>他の人に見られてもよければ、--include-outside を付けてください。</translation>
    </message>
    <message>
        <source>The report leaves out these files, which are outside the experiment&apos;s folder: {files}.</source>
        <translation>次のファイルは実験のフォルダの外にあるため、レポートに含めていません: {files}。</translation>
    </message>
    <message>
        <source>The report leaves out the headers, because Clang could not tell which of them the kernel uses.</source>
        <translation>カーネルがどのヘッダを使うかを Clang で調べられなかったため、ヘッダはレポートに含めていません。</translation>
    </message>
    <message>
        <source>The largest error is {error}, at {buffer}[{index}].</source>
        <translation>最大の誤差は {error} で、場所は {buffer}[{index}] です。</translation>
    </message>
    <message>
        <source>Begin with that element. If the differences are only rounding, raise the tolerance: in Launch, or with --absolute or --relative.</source>
        <translation>まずこの要素から調べてください。差が丸め誤差だけなら、起動設定か --absolute、--relative で許容誤差を大きくします。</translation>
    </message>
    <message>
        <source>Have a kernel write it. If it is only scratch memory of the reference, list the real results in “compare”.</source>
        <translation>カーネルで書き込んでください。リファレンスの作業用メモリにすぎないなら、本来の結果を「compare」に列挙します。</translation>
    </message>
    <message>
        <source>The results change from run to run: {buffer}[{index}]{field} was {expected} once and {actual} another time. Elements that differ: {mismatches} of {count}.</source>
        <translation>結果が実行ごとに変わります。{buffer}[{index}]{field} は、あるときは {expected}、別のときは {actual} でした。異なる要素: {count} 個中 {mismatches} 個。</translation>
    </message>
    <message>
        <source>This usually means a data race. Check can find it.</source>
        <translation>多くの場合、原因はデータ競合です。チェックで見つけられます。</translation>
    </message>
    <message>
        <source>Give the inputs varied values, such as random(-1, 1), and start the outputs with a value that cannot be right.</source>
        <translation>入力には random(-1, 1) のようにばらつきのある値を、出力の初期値には正解になりえない値を指定してください。</translation>
    </message>
    <message>
        <source>The comparison proves little: all elements of {buffers} are the same, so a kernel that reads the wrong one would pass.</source>
        <translation>この比較ではほとんど何も確かめられません。{buffers} の要素がすべて同じなので、別の要素を読むカーネルでも合格します。</translation>
    </message>
    <message>
        <source>Give the inputs varied values, such as random(-1, 1).</source>
        <translation>入力に random(-1, 1) のようなばらつきのある値を指定してください。</translation>
    </message>
    <message>
        <source>The results agree only because all elements of {buffers} are the same. With varied values there, the kernel and its reference differ.</source>
        <translation>結果が一致するのは、{buffers} の要素がすべて同じだからにすぎません。値をばらつかせると、カーネルとリファレンスの結果は異なります。</translation>
    </message>
    <message>
        <source>Give those inputs varied values, such as random(-1, 1), and check the indices.</source>
        <translation>これらの入力に random(-1, 1) のようなばらつきのある値を指定し、インデックスを確認してください。</translation>
    </message>
    <message>
        <source>{count} numbers of {buffer} lie outside the range that {file} can hold, and were clipped.</source>
        <translation>{buffer} の数値のうち {count} 個が {file} に保存できる範囲を超えたため、範囲内に切り詰めました。</translation>
    </message>
    <message>
        <source>Scale them, or save the buffer as .npy to keep them exactly.</source>
        <translation>値をスケーリングするか、正確に残すには .npy で保存してください。</translation>
    </message>
    <message>
        <source>{call} returned {name} ({code}). The usual cause: {code:cause}</source>
        <translation>{call} が {name} ({code}) を返しました。よくある原因: {code:cause}</translation>
    </message>
    <message>
        <source>The result was wrong in {wrong} of {runs} runs. The buffers hold the first wrong one.</source>
        <translation>{runs} 回中 {wrong} 回の実行で結果が誤りでした。バッファには最初に誤った結果が入っています。</translation>
    </message>
    <message>
        <source>By the driver&apos;s events the kernels took {events:time}, but the host waited at least {host:time} for them in every run.</source>
        <translation>ドライバのイベントではカーネルの時間は {events:time} ですが、ホストはどの実行でも {host:time} 以上待ちました。</translation>
    </message>
    <message>
        <source>Do not rely on the event times here. Update the driver.</source>
        <translation>ここではイベントの時間を信用しないでください。ドライバを更新してください。</translation>
    </message>
    <message>
        <source>The results are right, but Check could not look at everything, so races cannot be ruled out.</source>
        <translation>結果は正しいものの、チェックですべてを調べられなかったため、競合がないとは言えません。</translation>
    </message>
    <message>
        <source>{lesson}: {text} needs one paragraph for each comment of the starter.</source>
        <translation>{lesson}: {text} には、ひな形のコメント 1 つにつき段落が 1 つ必要です。</translation>
    </message>
    <message>
        <source>It is not known whether the baseline does the same work: the two do not write the same buffers, or all their results are zero.</source>
        <translation>ベースラインの処理内容が同じかどうかは不明です。両者の書き込むバッファが異なるか、結果がすべてゼロです。</translation>
    </message>
    <message>
        <source>Give their results the same names, and inputs for which the results vary.</source>
        <translation>結果のバッファの名前をそろえ、結果がばらつく入力を指定してください。</translation>
    </message>
    <message>
        <source>Pad each point to four numbers, or take a pointer to {scalar} and use vload3.</source>
        <translation>各点を 4 つの数値にパディングするか、{scalar} へのポインターを受け取って vload3 を使ってください。</translation>
    </message>
    <message>
        <source>The machine&apos;s speed changed during the search: the same candidate took from {least:time} to {most:time}.</source>
        <translation>探索中にマシンの速さが変わりました。同じ候補の時間が {least:time} から {most:time} まで変動しています。</translation>
    </message>
    <message>
        <source>Make the experiment&apos;s own values work, begin the other lists with values that do, or give it a reference.</source>
        <translation>実験自身の値で動くようにするか、他のリストを動く値から始めるか、リファレンスを指定してください。</translation>
    </message>
    <message>
        <source>The driver&apos;s events give {time:time}, but by the host&apos;s clock the kernels take at least {host:time}.</source>
        <translation>ドライバのイベントでは {time:time} ですが、ホストの時計ではカーネルに {host:time} 以上かかっています。</translation>
    </message>
    <message>
        <source>Update the driver.</source>
        <translation>ドライバを更新してください。</translation>
    </message>
    <message>
        <source>These macros keep their values, because a candidate that skips work would not be noticed: {names}.</source>
        <translation>処理を省く候補があっても気づけないため、次のマクロの値は変えません: {names}。</translation>
    </message>
    <message>
        <source>Make the comparison stronger, or name the values to try yourself.</source>
        <translation>比較をより厳密にするか、試す値を自分で指定してください。</translation>
    </message>
    <message>
        <source>Choose the codebooks that encoded it (--codebooks). For a stream from FreeDV, they are in its 4stage_direct_split_vq.c. You can also have it decoded anyway (--force).</source>
        <translation>エンコードに使ったコードブックを選んでください (--codebooks)。FreeDV のストリームなら、FreeDV の 4stage_direct_split_vq.c にあります。そのままデコードすることもできます (--force)。</translation>
    </message>
    <message>
        <source>{file} is text but not a table of numbers, so its bytes were read as {type}.</source>
        <translation>{file} はテキストですが数値の表ではないため、バイト列を {type} として読みました。</translation>
    </message>
    <message>
        <source>Add “as columns” after the file&apos;s name to see what is wrong with the table, or “as raw” if you want the raw bytes.</source>
        <translation>表として読めない理由を見るにはファイル名の後に「as columns」を、バイト列として読むなら「as raw」を付けてください。</translation>
    </message>
    <message>
        <source>The sizes of {kernel} must all have the same number of dimensions, from one to three.</source>
        <translation>{kernel} の各サイズは、次元数 (1〜3) を揃える必要があります。</translation>
    </message>
    <message>
        <source>The global size is {global}. Give the local size and the offset the same number of dimensions, or leave them out.</source>
        <translation>グローバルサイズは {global} です。ローカルサイズとオフセットも同じ次元数にするか、省略してください。</translation>
    </message>
    <message>
        <source>The local size {local} is too big: a group of {kernel} holds at most {limit} work-items on this device, and at most {sides} per dimension.</source>
        <translation>ローカルサイズ {local} は大きすぎます。このデバイスでは、{kernel} のグループは最大 {limit} ワークアイテム、各次元は {sides} までです。</translation>
    </message>
    <message>
        <source>{kernel} is declared with reqd_work_group_size, so it cannot use another local size.</source>
        <translation>{kernel} は reqd_work_group_size 付きで宣言されているため、他のローカルサイズは使えません。</translation>
    </message>
    <message>
        <source>Keep its dimensions within {limit}.</source>
        <translation>各次元を {limit} 以内にしてください。</translation>
    </message>
    <message>
        <source>Use a multiple of {step}, or pass the offset as a separate argument.</source>
        <translation>{step} の倍数にするか、オフセットを別の引数として渡してください。</translation>
    </message>
    <message>
        <source>{buffer} is an image, and this device does not support images.</source>
        <translation>{buffer} はイメージですが、このデバイスはイメージに対応していません。</translation>
    </message>
    <message>
        <source>The experiment gives a value for “{argument}”, which is not an argument of {kernel}.</source>
        <translation>実験に「{argument}」の値が指定されていますが、{kernel} にその引数はありません。</translation>
    </message>
    <message>
        <source>Install Clang, or fix the error that stops the preprocessor.</source>
        <translation>Clang をインストールするか、プリプロセッサを止めているエラーを直してください。</translation>
    </message>
    <message>
        <source>The reference writes {buffer}, but no kernel of the experiment does: {buffer}[{index}]{field} is {actual}, and should be {expected}.</source>
        <translation>リファレンスは {buffer} に書き込みますが、実験のカーネルはどれも書き込みません。{buffer}[{index}]{field} は {actual} ですが、正しくは {expected} です。</translation>
    </message>
    <message>
        <source>The comparison proves nothing about {buffers}: the expected values equal its initial values, so a kernel that never writes it would pass.</source>
        <translation>この比較では {buffers} について何も確かめられません。期待値が初期値と同じなので、何も書き込まないカーネルでも合格します。</translation>
    </message>
    <message>
        <source>Run clwb doctor to find out why. If no driver is installed, install your GPU&apos;s, or PoCL to run on the CPU. On Debian and Ubuntu: sudo apt install pocl-opencl-icd</source>
        <translation>clwb doctor を実行すると原因がわかります。ドライバがない場合は、GPU のドライバか、CPU で実行するなら PoCL をインストールしてください。Debian と Ubuntu の場合: sudo apt install pocl-opencl-icd</translation>
    </message>
    <message>
        <source>No device was found by these drivers: {driver}.</source>
        <translation>次のドライバではデバイスが見つかりませんでした: {driver}。</translation>
    </message>
    <message>
        <source>Run clwb doctor to find out why.</source>
        <translation>clwb doctor を実行して原因を調べてください。</translation>
    </message>
    <message>
        <source>This device&apos;s byte order differs from the computer&apos;s, which CL Workbench does not support.</source>
        <translation>このデバイスは数値のバイト順がコンピュータと異なります。CL Workbench はこれに対応していません。</translation>
    </message>
    <message>
        <source>{buffer} is too close to the device&apos;s maximum buffer size to have guard zones.</source>
        <translation>{buffer} はデバイスの最大サイズに近すぎるため、ガード領域を置けません。</translation>
    </message>
    <message>
        <source>Only a single launch without an offset can be split into parts.</source>
        <translation>分割できるのは、オフセットのない単一の起動だけです。</translation>
    </message>
    <message>
        <source>A launch can be split into parts only if the kernel&apos;s source can be read.</source>
        <translation>起動を分割できるのは、カーネルのソースを読み取れる場合だけです。</translation>
    </message>
    <message>
        <source>A split launch copies slices of its buffers.</source>
        <translation>分割起動では、バッファを部分ごとにコピーします。</translation>
    </message>
    <message>
        <source>{name} is an image, a sampler or a buffer with an offset, which a split launch cannot use.</source>
        <translation>{name} はイメージ、サンプラ、またはオフセット付きのバッファで、分割起動には使えません。</translation>
    </message>
    <message>
        <source>The kernel calls {name}, which would give different values in each part of the launch.</source>
        <translation>カーネルが {name} を呼び出していますが、起動を分割すると部分ごとに戻り値が変わってしまいます。</translation>
    </message>
    <message>
        <source>Compute each work-item&apos;s position from get_global_id and get_local_id.</source>
        <translation>各ワークアイテムの位置は get_global_id と get_local_id から求めてください。</translation>
    </message>
    <message>
        <source>Cannot determine which elements of {name} each part of the launch writes.</source>
        <translation>起動の各部分が {name} のどの要素に書き込むかを判定できません。</translation>
    </message>
    <message>
        <source>Splitting the launch into parts changes the result in {name}.</source>
        <translation>起動を分割すると、{name} の内容が分割しない場合と異なります。</translation>
    </message>
    <message>
        <source>Name a device to use it anyway and see its error. Simulators are used only if you name them.</source>
        <translation>デバイスを明示的に指定すると、そのまま使ってエラーを確認できます。シミュレータは名前で指定したときだけ使われます。</translation>
    </message>
    <message>
        <source>The guesses are based only on the names and types of the kernel&apos;s arguments.</source>
        <translation>推測は、カーネルの引数の名前と型だけに基づいています。</translation>
    </message>
    <message>
        <source>If the kernel needs other sizes, or inputs that match each other, set them yourself.</source>
        <translation>別のサイズや、互いに整合した入力がカーネルに必要なら、指定してください。</translation>
    </message>
    <message>
        <source>A search over sizes can tell a watchdog timeout from a bad memory access. It makes the launch fail up to three more times.</source>
        <translation>サイズを変えて探索すると、ウォッチドッグのタイムアウトか不正なメモリアクセスかを見分けられます。探索では起動がさらに最大 3 回失敗します。</translation>
    </message>
    <message>
        <source>Build or install CL Workbench again; clwb-worker must be in the same folder as the other programs.</source>
        <translation>CL Workbench を再ビルドまたは再インストールしてください。clwb-worker は他のプログラムと同じフォルダに必要です。</translation>
    </message>
    <message>
        <source>The worker uses protocol version {theirs}, but this program uses version {ours}.</source>
        <translation>プロトコルのバージョンが、ワーカーは {theirs}、このプログラムは {ours} です。</translation>
    </message>
    <message>
        <source>The worker on {host} uses protocol version {theirs}, but this program uses version {ours}.</source>
        <translation>{host} のワーカーのプロトコルはバージョン {theirs} ですが、このプログラムはバージョン {ours} です。</translation>
    </message>
    <message>
        <source>Even a few work-groups did not finish in {seconds} s, a limit that includes extra time for the checks.</source>
        <translation>少数のワークグループでも {seconds} s 以内に終わりませんでした。この制限には、チェックのための追加時間も含まれています。</translation>
    </message>
    <message>
        <source>Try again: the next request reconnects.</source>
        <translation>もう一度試してください。次の要求で再接続します。</translation>
    </message>
    <message>
        <source>To find out why, run: ssh {host} clwb doctor</source>
        <translation>原因を調べるには、次を実行してください: ssh {host} clwb doctor</translation>
    </message>
    <message>
        <source>The arguments match several versions of a function: {text}</source>
        <translation>引数が関数の複数のオーバーロードに当てはまります: {text}</translation>
    </message>
    <message>
        <source>A pointer without a qualifier is __private. Declare it __global, __constant or __local, to match what it points to.</source>
        <translation>修飾子のないポインタは __private です。指す先に合わせて __global、__constant、__local のいずれかで宣言してください。</translation>
    </message>
    <message>
        <source>{name} is a reserved word of OpenCL C, so it cannot be a name.</source>
        <translation>{name} は OpenCL C の予約語なので、名前には使えません。</translation>
    </message>
    <message>
        <source>Rename it everywhere, for example to my_{name}.</source>
        <translation>すべての箇所で、my_{name} などの別の名前に変えてください。</translation>
    </message>
    <message>
        <source>Kernels return void, and cannot take size_t or unqualified pointers. Arrays have fixed sizes, and __local variables belong in a kernel.</source>
        <translation>カーネルの戻り値は void で、size_t や修飾子のないポインタは引数にできません。配列は固定サイズとし、__local 変数はカーネル内で宣言します。</translation>
    </message>
    <message>
        <source>Fix the first error; later ones often follow from it.</source>
        <translation>最初のエラーを修正してください。後のエラーはその影響であることがよくあります。</translation>
    </message>
    <message>
        <source>Fix the reference, or remove it from the experiment.</source>
        <translation>リファレンスを修正するか、実験から削除してください。</translation>
    </message>
    <message>
        <source>Keep the total size of the __local arrays within the device&apos;s CL_DEVICE_LOCAL_MEM_SIZE.</source>
        <translation>__local 配列の合計が、デバイスの CL_DEVICE_LOCAL_MEM_SIZE に収まるようにしてください。</translation>
    </message>
    <message>
        <source>Clang is not installed, so the kernel&apos;s source cannot be read.</source>
        <translation>Clang がインストールされていないため、カーネルのソースを読み取れません。</translation>
    </message>
    <message>
        <source>Install Clang 15 or newer. Debian&apos;s and Ubuntu&apos;s package is clang.</source>
        <translation>Clang 15 以降をインストールしてください。Debian と Ubuntu でのパッケージ名は clang です。</translation>
    </message>
    <message>
        <source>The driver builds this program, but Clang cannot read it: {text}</source>
        <translation>このプログラムはドライバではビルドできますが、Clang では読み取れません: {text}</translation>
    </message>
    <message>
        <source>The program is too large for Clang to analyse in time.</source>
        <translation>プログラムが大きすぎて、Clang の解析が時間内に終わりません。</translation>
    </message>
    <message>
        <source>Move the kernel into a file of its own.</source>
        <translation>カーネルを単独のファイルに移してください。</translation>
    </message>
    <message>
        <source>The kernel has assembly that may touch memory.</source>
        <translation>カーネルに、メモリにアクセスする可能性のあるアセンブリが含まれています。</translation>
    </message>
    <message>
        <source>Check a plain OpenCL C version of it.</source>
        <translation>OpenCL C だけで書いた版をチェックしてください。</translation>
    </message>
    <message>
        <source>It is not known what {name} does with memory.</source>
        <translation>{name} がメモリをどう扱うかは不明です。</translation>
    </message>
    <message>
        <source>A goto, a switch or a ?: decides whether a barrier is reached, and may differ between work-items.</source>
        <translation>バリアに到達するかどうかが goto、switch、?: のいずれかで決まり、ワークアイテムによって異なる可能性があります。</translation>
    </message>
    <message>
        <source>Write it with if and loops.</source>
        <translation>if とループで書き直してください。</translation>
    </message>
    <message>
        <source>This part of the language is not supported: {name}.</source>
        <translation>この言語機能には対応していません: {name}。</translation>
    </message>
    <message>
        <source>In {kernel}, this condition may make some work-items of a group skip a barrier that the others reach.</source>
        <translation>{kernel} では、この条件のために、グループの一部のワークアイテムだけがバリアに到達しないおそれがあります。</translation>
    </message>
    <message>
        <source>Put the condition around the work, not around the barrier: all work-items of a group must reach it, or none.</source>
        <translation>条件で囲むのは処理だけにし、バリアは外に出してください。バリアには、グループの全ワークアイテムが到達するか、どれも到達しないかのどちらかでなければなりません。</translation>
    </message>
    <message>
        <source>A GPU may hang, and PoCL keeps running work-items that have already returned.</source>
        <translation>GPU はハングすることがあり、PoCL は return したはずのワークアイテムも実行します。</translation>
    </message>
    <message>
        <source>The result then depends on the order of the work-items, and no error is reported.</source>
        <translation>結果がワークアイテムの実行順に依存しますが、エラーは出ません。</translation>
    </message>
    <message>
        <source>This line computes in double, because the constant {constant} has no f suffix.</source>
        <translation>定数 {constant} に接尾辞 f がないため、この行は double で計算されます。</translation>
    </message>
    <message>
        <source>Write {constant}f, and likewise for the others, or build with -cl-single-precision-constant.</source>
        <translation>{constant}f と書き、ほかの定数も同様にするか、-cl-single-precision-constant を付けてビルドしてください。</translation>
    </message>
    <message>
        <source>Most GPUs take many times as long for a double as for a float.</source>
        <translation>ほとんどの GPU では、double の計算に float の何倍もの時間がかかります。</translation>
    </message>
    <message>
        <source>{name} is read here before anything has given it a value.</source>
        <translation>ここで {name} を読み出していますが、まだ値が代入されていません。</translation>
    </message>
    <message>
        <source>Initialise it where it is declared.</source>
        <translation>宣言時に初期化してください。</translation>
    </message>
    <message>
        <source>The private memory of {kernel} overflows the CPU driver&apos;s stack of {stack:bytes}. It needs {bytes:bytes} for each work-item, most of it for {array}. Work-items on the stack at once: {items}.</source>
        <translation>{kernel} のプライベートメモリが、CPU ドライバのスタック ({stack:bytes}) に収まりません。ワークアイテムごとに {bytes:bytes} が必要で、その大半は {array} です。同時にスタックに載るワークアイテム: {items} 個。</translation>
    </message>
    <message>
        <source>Use smaller work-groups or a smaller array. On Linux, ulimit -s gives a larger stack.</source>
        <translation>ワークグループか配列を小さくしてください。Linux では ulimit -s でスタックを大きくできます。</translation>
    </message>
    <message>
        <source>The accesses could not be recorded.</source>
        <translation>アクセスを記録できませんでした。</translation>
    </message>
    <message>
        <source>Recording accesses needs Clang, which is not installed.</source>
        <translation>アクセスの記録には Clang が必要ですが、インストールされていません。</translation>
    </message>
    <message>
        <source>Install the package clang. Saved recordings open without it.</source>
        <translation>パッケージ clang をインストールしてください。保存済みの記録は Clang なしでも開けます。</translation>
    </message>
    <message>
        <source>The data that the device recorded for this run is not valid.</source>
        <translation>この実行でデバイスが記録したデータは無効です。</translation>
    </message>
    <message>
        <source>Press F7, or run with --check, to find all such faults.</source>
        <translation>このような誤りをすべて見つけるには、F7 キーを押すか、--check を付けて実行してください。</translation>
    </message>
    <message>
        <source>Every work-group was recorded: {allGroups}.</source>
        <translation>すべてのワークグループ ({allGroups} 個) を記録しました。</translation>
    </message>
    <message>
        <source>Recorded: {groups} of {allGroups} work-groups, in {launches} of {allLaunches} launches.</source>
        <translation>記録した範囲: ワークグループ {allGroups} 個中 {groups} 個、起動 {allLaunches} 回中 {launches} 回。</translation>
    </message>
    <message>
        <source>For long-running work-groups, only the first steps are shown and counted.</source>
        <translation>実行の長いワークグループでは、最初のほうのステップだけを表示し、集計します。</translation>
    </message>
    <message>
        <source>Check watched every work-item on {device} (work-groups: {groups}, launches: {launches}).</source>
        <translation>{device} 上のすべてのワークアイテムをチェックしました (ワークグループ: {groups} 個、起動: {launches} 回)。</translation>
    </message>
    <message>
        <source>The experiment ran on {device} with guard zones of 64 KiB before and after each buffer that it may write.</source>
        <translation>書き込まれうる各バッファの前後に 64 KiB のガード領域を置いて、{device} で実験を実行しました。</translation>
    </message>
    <message>
        <source>This does not cover reads, writes beyond the guard zones, images, __local memory, races, uninitialised values, barriers, or whether the result is right.</source>
        <translation>読み出し、さらに離れた位置への書き込み、イメージ、__local メモリ、データ競合、未初期化の値、バリア、結果が正しいかどうかは対象外です。</translation>
    </message>
    <message>
        <source>The cause may be a size or value that was guessed.</source>
        <translation>推測したサイズや値が原因かもしれません。</translation>
    </message>
    <message>
        <source>Only guard zones were used.</source>
        <translation>ガード領域だけを使いました。</translation>
    </message>
    <message>
        <source>They detect out-of-bounds writes, but not bad reads, races or uninitialised values.</source>
        <translation>範囲外への書き込みは検出できますが、不正な読み出し、データ競合、未初期化の値は検出できません。</translation>
    </message>
    <message>
        <source>Races within a group of {kernel} were looked for only up to its barrier number {limit}.</source>
        <translation>{kernel} のグループ内のデータ競合は、{limit} 番目のバリアまでしか調べていません。</translation>
    </message>
    <message>
        <source>Check a smaller size, or smaller work-groups.</source>
        <translation>サイズかワークグループを小さくしてチェックしてください。</translation>
    </message>
    <message>
        <source>A launch has more than {limit} work-groups, so a race between two of them may have been missed.</source>
        <translation>ワークグループが {limit} 個を超える起動があるため、グループ間のデータ競合を見逃した可能性があります。</translation>
    </message>
    <message>
        <source>Check a smaller size, or larger work-groups.</source>
        <translation>サイズを小さくするか、ワークグループを大きくしてチェックしてください。</translation>
    </message>
    <message>
        <source>The kernel&apos;s work could not be counted.</source>
        <translation>カーネルの処理量をカウントできませんでした。</translation>
    </message>
    <message>
        <source>In group {group} of {kernel}, the work-items ask for different copies or events here. Times seen: {count}.</source>
        <translation>{kernel} のグループ {group} で、ここで指定するコピーまたはイベントがワークアイテムによって異なります。検出回数: {count}。</translation>
    </message>
    <message>
        <source>The group makes one copy together, so all must give the same arguments.</source>
        <translation>グループ全体で 1 つのコピーを行うため、全ワークアイテムが同じ引数を渡す必要があります。</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} reads {element}, which no earlier launch has written. Times seen: {count}.</source>
        <translation>{kernel} のワークアイテム {item} が、それまでのどの起動も書き込んでいない {element} を読み出しています。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Let a kernel write it. If it is meant to start as 0, give the buffer the fill “zero”.</source>
        <translation>カーネルで書き込んでおいてください。初期値を 0 にしたい場合は、バッファの初期内容に「zero」を指定します。</translation>
    </message>
    <message>
        <source>{kernel} ends without waiting for this copy, or for an earlier one. Times seen: {count}.</source>
        <translation>{kernel} が、このコピーまたはそれ以前のコピーの完了を待たずに終了しています。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Pass its event to wait_group_events.</source>
        <translation>そのイベントを wait_group_events に渡してください。</translation>
    </message>
    <message>
        <source>{kernel} waits here for an event that no copy has returned. Times seen: {count}.</source>
        <translation>{kernel} がここで、どのコピーからも返されていないイベントを待っています。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Keep the event that async_work_group_copy returns.</source>
        <translation>async_work_group_copy が返すイベントを保持してください。</translation>
    </message>
    <message>
        <source>This is not a race if the kernel&apos;s atomics and fences order the two accesses. Check cannot verify that.</source>
        <translation>カーネルのアトミック操作とフェンスで 2 つのアクセスの順序が保証されていれば、データ競合ではありません。チェックではそこまで確認できません。</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} writes {array}[{index}], but {array} has {size} elements. Times seen: {count}.</source>
        <translation>{kernel} のワークアイテム {item} が {array}[{index}] に書き込んでいますが、{array} の要素数は {size} です。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} reads {array}[{index}], but {array} has {size} elements. Times seen: {count}.</source>
        <translation>{kernel} のワークアイテム {item} が {array}[{index}] を読み出していますが、{array} の要素数は {size} です。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} uses index {index} in {array}, which has {size} elements. Times seen: {count}.</source>
        <translation>{kernel} のワークアイテム {item} が、要素数 {size} の {array} でインデックス {index} を使っています。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} uses pixel {index} of {array}, whose size is {size}. Times seen: {count}.</source>
        <translation>{kernel} のワークアイテム {item} が、サイズ {size} の {array} でピクセル {index} を使っています。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Guard the coordinates. For a read, a sampler with CLK_ADDRESS_CLAMP_TO_EDGE will also do.</source>
        <translation>座標に範囲チェックを入れてください。読み出しなら、CLK_ADDRESS_CLAMP_TO_EDGE のサンプラでも対処できます。</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} uses a pointer that does not point into any buffer or variable. Times seen: {count}.</source>
        <translation>{kernel} のワークアイテム {item} が、どのバッファも変数も指していないポインタを使っています。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Look for a null pointer, one that was never set, or an index far outside its array.</source>
        <translation>NULL ポインタ、未設定のポインタ、配列から大きく外れたインデックスがないか確認してください。</translation>
    </message>
    <message>
        <source>Data race in {kernel}: work-item {item} reads {element}, which work-item {other} writes at {place}. Times seen: {count}.</source>
        <translation>{kernel} でデータ競合: ワークアイテム {item} が読み出す {element} に、ワークアイテム {other} が {place} で書き込んでいます。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Data race in {kernel}: work-item {item} writes {element}, which work-item {other} also writes at {place}. Times seen: {count}.</source>
        <translation>{kernel} でデータ競合: ワークアイテム {item} が書き込む {element} に、ワークアイテム {other} も {place} で書き込んでいます。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Data race in {kernel}: work-item {item} uses {element} while another work-item does, and one of them writes it. Times seen: {count}.</source>
        <translation>{kernel} でデータ競合: ワークアイテム {item} と別のワークアイテムが同時に {element} を使い、どちらかが書き込んでいます。検出回数: {count}。</translation>
    </message>
    <message>
        <source>The device has no room for the {bytes:bytes} needed to monitor this run.</source>
        <translation>この実行の監視に必要な {bytes:bytes} をデバイスに確保できません。</translation>
    </message>
    <message>
        <source>No kernel writes {count} of the {size} elements of {buffer}. The first is {buffer}[{first}].</source>
        <translation>{buffer} の {size} 要素のうち {count} 個には、どのカーネルも書き込んでいません。最初の要素は {buffer}[{first}] です。</translation>
    </message>
    <message>
        <source>Compare the global size with the buffer&apos;s. If they are meant to stay 0, give the buffer the fill “zero”.</source>
        <translation>グローバルサイズとバッファのサイズを比べてください。0 のままでよい要素なら、バッファの初期内容に「zero」を指定します。</translation>
    </message>
    <message>
        <source>They are zeros here, but in a real program a new buffer can contain any values.</source>
        <translation>ここでは 0 になっていますが、実際のプログラムでは新しいバッファの内容は不定です。</translation>
    </message>
    <message>
        <source>No kernel writes {count} of the {size} elements of {buffer}, though the reference has values for some of them. The first is {buffer}[{first}].</source>
        <translation>{buffer} の {size} 要素のうち {count} 個には、どのカーネルも書き込んでいません。リファレンスでは、その一部に値があります。最初の要素は {buffer}[{first}] です。</translation>
    </message>
    <message>
        <source>The results are right, but this is still the starter code.</source>
        <translation>結果は正しいのですが、ひな形のままです。</translation>
    </message>
    <message>
        <source>Clang is not installed, so only results were checked, and not races.</source>
        <translation>Clang がインストールされていないため、結果だけを検証しました。データ競合は調べていません。</translation>
    </message>
    <message>
        <source>Install the package clang for the whole check.</source>
        <translation>すべて検証するには、パッケージ clang をインストールしてください。</translation>
    </message>
    <message>
        <source>Counting needs Clang.</source>
        <translation>カウントには Clang が必要です。</translation>
    </message>
    <message>
        <source>On {device} the lesson&apos;s own solution is not much faster, so the speed goal was lowered to match.</source>
        <translation>{device} では模範解答でもあまり速くならないため、速度の目標をそれに合わせて下げました。</translation>
    </message>
    <message>
        <source>Your kernels&apos; speed-up over the starter is {ratio}×; the goal is {wanted}×. Best times by events, with correct results: yours {answer:time}, the starter&apos;s {starter:time}.</source>
        <translation>カーネルの速さはひな形の {ratio} 倍です (目標は {wanted} 倍)。最短時間 (イベント計測、結果一致) は {answer:time}、ひな形は {starter:time} です。</translation>
    </message>
    <message>
        <source>With transfers and launches, your speed-up over the starter is {ratio}×; the goal is {wanted}×. Best times by events, with correct results: yours {answer:time}, the starter&apos;s {starter:time}.</source>
        <translation>転送と起動を含めた速さはひな形の {ratio} 倍です (目標は {wanted} 倍)。最短時間 (イベント計測、結果一致) は {answer:time}、ひな形は {starter:time} です。</translation>
    </message>
    <message>
        <source>Bytes of global memory requested: yours {answer}, the starter&apos;s {starter}. The ratio (starter ÷ yours) is {ratio}; the goal is {wanted}. </source>
        <translation>グローバルメモリに要求したバイト数: 解答は {answer}、ひな形は {starter}。比 (ひな形 ÷ 解答) は {ratio} で、目標は {wanted} です。</translation>
    </message>
    <message>
        <source>Global memory transactions: yours {answer}, the starter&apos;s {starter}. The ratio (starter ÷ yours) is {ratio}; the goal is {wanted}. The counts come from real accesses and a model of a GPU.</source>
        <translation>グローバルメモリのトランザクション数: 解答は {answer}、ひな形は {starter}。比 (ひな形 ÷ 解答) は {ratio} で、目標は {wanted} です。回数は、実際のアクセスと GPU のモデルから求めています。</translation>
    </message>
    <message>
        <source>Local memory bank passes: yours {answer}, the starter&apos;s {starter}. The ratio (starter ÷ yours) is {ratio}; the goal is {wanted}. The counts come from real accesses and a model of a GPU.</source>
        <translation>ローカルメモリのバンクのパス数: 解答は {answer}、ひな形は {starter}。比 (ひな形 ÷ 解答) は {ratio} で、目標は {wanted} です。回数は、実際のアクセスと GPU のモデルから求めています。</translation>
    </message>
    <message>
        <source>Loads and stores issued by warps: yours {answer}, the starter&apos;s {starter}. The ratio (starter ÷ yours) is {ratio}; the goal is {wanted}. The counts come from real accesses and a model of a GPU.</source>
        <translation>ワープが発行したロードとストアの数: 解答は {answer}、ひな形は {starter}。比 (ひな形 ÷ 解答) は {ratio} で、目標は {wanted} です。回数は、実際のアクセスと GPU のモデルから求めています。</translation>
    </message>
    <message>
        <source>Look for a handle that is passed instead of its address, and for sizes that are too large.</source>
        <translation>アドレスを渡すべき箇所にハンドルそのものを渡していないか、サイズが大きすぎないか確認してください。</translation>
    </message>
    <message>
        <source>The program did not output {name}, with {count} elements.</source>
        <translation>プログラムが {name} ({count} 要素) を出力しませんでした。</translation>
    </message>
    <message>
        <source>Install gcc or clang, or name a compiler in the variable CC. The other lessons do not need one.</source>
        <translation>gcc か clang をインストールするか、環境変数 CC でコンパイラを指定してください。ほかのレッスンには不要です。</translation>
    </message>
    <message>
        <source>The answer was still running after {seconds} s, and was stopped.</source>
        <translation>{seconds} s たっても解答の実行が終わらないため、停止しました。</translation>
    </message>
    <message>
        <source>Those elements should have stayed unchanged. A guard such as `if (i &lt; n)` is probably missing, or off by one.</source>
        <translation>これらは変更してはいけない要素です。`if (i &lt; n)` のような範囲チェックがないか、1 つずれている可能性があります。</translation>
    </message>
    <message>
        <source>The wrong elements were never written. No work-item computes their index.</source>
        <translation>誤っている要素には、一度も書き込まれていません。そのインデックスを担当するワークアイテムがありません。</translation>
    </message>
    <message>
        <source>That value is NaN or infinite. Look for a division by zero, or a variable that is read before it is set.</source>
        <translation>その値は NaN または無限大です。ゼロ除算や、値を入れる前に読んでいる変数がないか確認してください。</translation>
    </message>
    <message>
        <source>The values are right but shifted by one position. An index is off by one.</source>
        <translation>値は正しいのですが、位置が 1 つずれています。インデックスを確認してください。</translation>
    </message>
    <message>
        <source>All wrong values are off by the same factor. Look for a missing multiplication, division or sign.</source>
        <translation>誤っている値は、どれも正しい値の同じ定数倍です。乗算、除算、符号が抜けていないか確認してください。</translation>
    </message>
    <message>
        <source>Each answer ran in bubblewrap, with no network and no access to the course or other hand-ins, for at most {seconds} s and with {memory} MiB.</source>
        <translation>各解答は bubblewrap の中で、ネットワーク、コース、ほかの提出物から隔離し、最長 {seconds} s、メモリ {memory} MiB で実行しました。</translation>
    </message>
    <message>
        <source>Install the package bubblewrap, or grade with an account or a machine that has no other data.</source>
        <translation>パッケージ bubblewrap をインストールするか、ほかに何も置いていないアカウントやマシンで採点してください。</translation>
    </message>
    <message>
        <source>Keep the starter&apos;s argument names and types: the check uses them to pass its data.</source>
        <translation>引数の名前と型はひな形のままにしてください。答え合わせは、それに従ってデータを渡します。</translation>
    </message>
    <message>
        <source>The reference of the lesson {lesson} gives no results. This is not a fault in the answer. Test case: {at}.</source>
        <translation>レッスン {lesson} のリファレンスから結果が得られません。解答のせいではありません。テストケース: {at}。</translation>
    </message>
    <message>
        <source>{lesson}: the part “picture” of text.md has no text for {text}.</source>
        <translation>{lesson}: text.md の「picture」パートに、{text} の文言がありません。</translation>
    </message>
    <message>
        <source>{lesson}: {text} fails, but is not recognised as the mistake that it is named after.</source>
        <translation>{lesson}: {text} は不合格になりますが、ファイル名が示す誤りとは判定されません。</translation>
    </message>
    <message>
        <source>The loader is installed with a driver.</source>
        <translation>ローダはドライバに付属します。</translation>
    </message>
    <message>
        <source>Run clwb doctor, and reinstall the driver that it names.</source>
        <translation>clwb doctor を実行し、示されたドライバを再インストールしてください。</translation>
    </message>
    <message>
        <source>Run clwb doctor to see which, and disable one of them.</source>
        <translation>clwb doctor でどのドライバかを調べ、一方を無効にしてください。</translation>
    </message>
    <message>
        <source>Run clwb doctor to find the cause.</source>
        <translation>clwb doctor を実行すると、原因を切り分けられます。</translation>
    </message>
    <message>
        <source>Two work-items use the same memory, and nothing synchronises them.</source>
        <translation>2 つのワークアイテムが、同期せずに同じメモリを使っています。</translation>
    </message>
    <message>
        <source>Name the vendor&apos;s ICD library there, or disable the entry.</source>
        <translation>ベンダーの ICD ライブラリを指定するか、このエントリを無効にしてください。</translation>
    </message>
    <message>
        <source>The file is damaged, unreadable or not a library, and the loader skips it silently.</source>
        <translation>ファイルが壊れているか、読めないか、ライブラリではありません。ローダは何も言わずにスキップします。</translation>
    </message>
    <message>
        <source>The driver {library}, named by {source}, crashed ({how}) at the step “{link:link}”. {text}</source>
        <translation>{source} が指すドライバ {library} が、「{link:link}」の段階でクラッシュしました ({how})。{text}</translation>
    </message>
    <message>
        <source>Update the driver, or disable it. CL Workbench continues with the other drivers.</source>
        <translation>ドライバを更新するか、無効にしてください。CL Workbench は他のドライバで続行します。</translation>
    </message>
    <message>
        <source>Every driver is loaded during a program&apos;s first call, so this one crashes every OpenCL program, including clinfo.</source>
        <translation>ドライバはすべてプログラムの最初の呼び出しでロードされるため、このドライバが原因で clinfo を含むすべての OpenCL プログラムがクラッシュします。</translation>
    </message>
    <message>
        <source>Update the driver, or disable it.</source>
        <translation>ドライバを更新するか、無効にしてください。</translation>
    </message>
    <message>
        <source>Its devices are listed, but a program that uses one crashes.</source>
        <translation>デバイスは一覧に出ますが、それを使うプログラムはクラッシュします。</translation>
    </message>
    <message>
        <source>The driver {library}, named by {source}, did not answer in time at the step “{link:link}”.</source>
        <translation>{source} が指すドライバ {library} が、「{link:link}」の段階で時間内に応答しませんでした。</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, update the driver or disable it. CL Workbench continues with the other drivers.</source>
        <translation>コンピュータを再起動してください。直らなければ、ドライバを更新するか無効にします。CL Workbench は他のドライバで続行します。</translation>
    </message>
    <message>
        <source>The driver or its GPU is stuck, and every OpenCL program waits for it, including clinfo.</source>
        <translation>ドライバか GPU が応答せず、clinfo を含むすべての OpenCL プログラムが待たされます。</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, update the driver or disable it.</source>
        <translation>コンピュータを再起動してください。直らなければ、ドライバを更新するか無効にします。</translation>
    </message>
    <message>
        <source>Its devices are listed, but a program that uses one hangs. A machine under very heavy load can look the same.</source>
        <translation>デバイスは一覧に出ますが、それを使うプログラムはハングします。マシンの負荷が非常に高いときも同じように見えます。</translation>
    </message>
    <message>
        <source>Update them, or disable one that you do not need. CL Workbench loads them one at a time.</source>
        <translation>ドライバを更新するか、不要なものを無効にしてください。CL Workbench は 1 つずつロードします。</translation>
    </message>
    <message>
        <source>Every OpenCL program loads all of them, and crashes.</source>
        <translation>どの OpenCL プログラムもこれらをすべてロードするため、クラッシュします。</translation>
    </message>
    <message>
        <source>Every OpenCL program loads all of them, and hangs.</source>
        <translation>どの OpenCL プログラムもこれらをすべてロードするため、ハングします。</translation>
    </message>
    <message>
        <source>Disable one that you do not need. CL Workbench loads them one at a time.</source>
        <translation>不要なものを無効にしてください。CL Workbench は 1 つずつロードします。</translation>
    </message>
    <message>
        <source>Check that the GPU&apos;s kernel driver is loaded, matches this library, and that you have permission to use it.</source>
        <translation>GPU のカーネルドライバがロード済みで、このライブラリと一致し、使用する権限があることを確認してください。</translation>
    </message>
    <message>
        <source>It cannot reach its hardware. Programs that stop at the first error cannot use the other drivers either.</source>
        <translation>ドライバがハードウェアにアクセスできません。最初のエラーで止まるプログラムは、他のドライバも使えなくなります。</translation>
    </message>
    <message>
        <source>{device} fails at the step “{link:link}”: {call} returned {name} ({code}). {log}</source>
        <translation>{device} が「{link:link}」の段階で失敗します: {call} が {name} ({code}) を返しました。{log}</translation>
    </message>
    <message>
        <source>To use Rusticl, add the driver to that variable.</source>
        <translation>Rusticl を使うには、この変数にドライバを追加してください。</translation>
    </message>
    <message>
        <source>Rusticl&apos;s devices are disabled by default.</source>
        <translation>Rusticl のデバイスはデフォルトで無効です。</translation>
    </message>
    <message>
        <source>You do not have permission to use {node}, which belongs to the group {group}.</source>
        <translation>グループ {group} に属する {node} を使う権限がありません。</translation>
    </message>
    <message>
        <source>Join the group that has access to it, then log out and in again.</source>
        <translation>権限のあるグループに参加し、ログインし直してください。</translation>
    </message>
    <message>
        <source>AMD&apos;s driver computes through that node, so its platform has no devices.</source>
        <translation>AMD のドライバはこのノードを介して計算するため、プラットフォームにデバイスが現れません。</translation>
    </message>
    <message>
        <source>The driver was updated while the old module stayed loaded. Their versions must match.</source>
        <translation>古いモジュールがロードされたままドライバが更新されました。両者は同じバージョンでないと動きません。</translation>
    </message>
    <message>
        <source>Library, firmware and kernel driver are installed separately, and must match.</source>
        <translation>ライブラリ、ファームウェア、カーネルドライバは別々にインストールされますが、互いに一致している必要があります。</translation>
    </message>
    <message>
        <source>No action is needed, unless two programs list different devices.</source>
        <translation>プログラムによってデバイスの一覧が異なるのでなければ、対処は不要です。</translation>
    </message>
    <message>
        <source>A toolkit has installed its own loader. It works, but may read different environment variables from the system&apos;s loader.</source>
        <translation>ツールキットが独自のローダをインストールしています。動作はしますが、読み取る環境変数がシステムのローダと異なることがあります。</translation>
    </message>
    <message>
        <source>Point it at the system&apos;s folder. In a conda environment, installing ocl-icd-system does that permanently.</source>
        <translation>システムのフォルダを参照させてください。conda 環境では、ocl-icd-system をインストールすると恒久的にそうなります。</translation>
    </message>
    <message>
        <source>OCL_ICD_DEFAULT_PLATFORM is “{value}”, which is not a valid platform number. Platforms: {count}, counted from 0.</source>
        <translation>OCL_ICD_DEFAULT_PLATFORM が「{value}」ですが、この番号のプラットフォームはありません。プラットフォームは {count} 個で、番号は 0 から始まります。</translation>
    </message>
    <message>
        <source>PoCL needs to write files to compile, so it offers no device without a cache folder.</source>
        <translation>PoCL はコンパイル時にファイルを書き込むため、キャッシュフォルダがないとデバイスを提供しません。</translation>
    </message>
    <message>
        <source>Install all of PoCL, and register the library at its installed path.</source>
        <translation>PoCL 全体をインストールし、ライブラリをインストール先のパスで登録してください。</translation>
    </message>
    <message>
        <source>The loader and the headers are not a driver. Without a driver, clGetPlatformIDs returns -1001.</source>
        <translation>ローダやヘッダはドライバではありません。ドライバがないと clGetPlatformIDs は -1001 を返します。</translation>
    </message>
    <message>
        <source>A working driver is already installed. Another finding explains why the loader does not find it.</source>
        <translation>動作するドライバはすでにインストールされています。ローダがそれを見つけられない理由は、別の所見にあります。</translation>
    </message>
    <message>
        <source>The loader reads only files in {vendors} whose names end in .icd, in lower case.</source>
        <translation>ローダが読むのは、{vendors} にあり、名前が小文字の .icd で終わるファイルだけです。</translation>
    </message>
    <message>
        <source>Make it readable by all users.</source>
        <translation>すべてのユーザーに読み取りを許可してください。</translation>
    </message>
    <message>
        <source>The loader skips it silently, so the driver may work only for root.</source>
        <translation>ローダは何も言わずにスキップするため、ドライバが root でしか動かないことがあります。</translation>
    </message>
    <message>
        <source>The loader skips it silently. The driver was probably removed.</source>
        <translation>ローダは何も言わずにスキップします。ドライバが削除されたと考えられます。</translation>
    </message>
    <message>
        <source>Remove it, or write the name of the driver&apos;s library into it.</source>
        <translation>削除するか、ドライバのライブラリ名を書き込んでください。</translation>
    </message>
    <message>
        <source>Khronos&apos; loader treats the empty name as the program itself, and programs hang at their first call.</source>
        <translation>Khronos のローダは空の名前をプログラム自身と解釈するため、プログラムは最初の呼び出しでハングします。</translation>
    </message>
    <message>
        <source>Rewrite the file with only the library&apos;s name and one line feed.</source>
        <translation>ライブラリ名と改行 (LF) 1 つだけの内容で、ファイルを書き直してください。</translation>
    </message>
    <message>
        <source>Loaders do not trim the text. A carriage return, a space, a byte order mark or a comment becomes part of the name.</source>
        <translation>ローダは余分な文字を取り除きません。CR、空白、BOM、コメントも名前の一部になります。</translation>
    </message>
    <message>
        <source>Install the driver again, or correct the name and run ldconfig. If the driver is no longer needed, move the file out of the folder.</source>
        <translation>ドライバを再インストールするか、名前を修正して ldconfig を実行してください。もう使わないドライバなら、ファイルをフォルダの外に移します。</translation>
    </message>
    <message>
        <source>The loader skips it silently. The driver was removed or moved.</source>
        <translation>ローダは何も言わずにスキップします。ドライバが削除または移動されています。</translation>
    </message>
    <message>
        <source>The driver is only partly installed, and the loader skips it silently.</source>
        <translation>ドライバのインストールが不完全で、ローダは何も言わずにスキップします。</translation>
    </message>
    <message>
        <source>Install the driver for this architecture. If no program needs the other one, move its file out of the folder.</source>
        <translation>このアーキテクチャ用のドライバをインストールしてください。もう一方を使うプログラムがなければ、そのファイルはフォルダの外に移します。</translation>
    </message>
    <message>
        <source>The loader is installed with a driver, and no OpenCL program starts without it.</source>
        <translation>ローダはドライバに付属します。ローダがないと OpenCL プログラムは起動しません。</translation>
    </message>
    <message>
        <source>{library}, named by {source}, does not match this program: one is 32-bit and the other 64-bit (error {code}).</source>
        <translation>{source} が指す {library} は、このプログラムと合いません。一方が 32 ビットで、もう一方が 64 ビットです (エラー {code})。</translation>
    </message>
    <message>
        <source>The GPU works for graphics, but its driver came without OpenCL, as those from Windows Update sometimes do.</source>
        <translation>GPU は描画できますが、ドライバに OpenCL が含まれていません。Windows Update のドライバで時々起こります。</translation>
    </message>
    <message>
        <source>32-bit and 64-bit drivers are registered separately.</source>
        <translation>32 ビットと 64 ビットのドライバは別々に登録されます。</translation>
    </message>
    <message>
        <source>Until then the loader skips its driver.</source>
        <translation>再起動するまで、ローダはそのドライバをスキップします。</translation>
    </message>
    <message>
        <source>With administrator rights the loader ignores the variable, so the driver is not found.</source>
        <translation>管理者権限ではローダがこの変数を無視するため、ドライバが見つかりません。</translation>
    </message>
    <message>
        <source>The program&apos;s folder is searched first. An old loader lacks newer functions, and misses current GPU drivers.</source>
        <translation>プログラムのフォルダが優先されます。古いローダには一部の API がなく、最近の GPU ドライバも見つけられません。</translation>
    </message>
    <message>
        <source>Try logging on at the console. If it works there, start your programs there.</source>
        <translation>コンソールでログオンして試してください。そこで動く場合は、そのログオンからプログラムを起動してください。</translation>
    </message>
    <message>
        <source>Give it a folder whose path has only ASCII characters.</source>
        <translation>パスが ASCII 文字だけのフォルダを指定してください。</translation>
    </message>
    <message>
        <source>PoCL cannot create its cache when the user name has such letters.</source>
        <translation>ユーザー名にこのような文字が含まれていると、PoCL はキャッシュを作成できません。</translation>
    </message>
    <message>
        <source>The launch passed at every size, including the full size.</source>
        <translation>起動は、元のサイズも含めすべてのサイズで成功しました。</translation>
    </message>
    <message>
        <source>A bad access fails only when it hits unmapped memory. Check the kernel&apos;s indices anyway.</source>
        <translation>不正アクセスで失敗するのは、マップされていないメモリに当たったときだけです。念のためカーネルのインデックスを確認してください。</translation>
    </message>
    <message>
        <source>With {failed} % of the work-items or more, the launch hit the experiment&apos;s own time limit. Up to {passed} % it passed, in {passedMs} ms.</source>
        <translation>ワークアイテムが {failed} % 以上になると、起動が実験の制限時間に達しました。{passed} % までは {passedMs} ms で成功しました。</translation>
    </message>
    <message>
        <source>With {passed} % of the work-items the launch passed, in {passedMs} ms. With {failed} % or more it failed, each time after {quickestMs} to {slowestMs} ms.</source>
        <translation>ワークアイテムが {passed} % のとき、起動は {passedMs} ms で成功しました。{failed} % 以上では、毎回 {quickestMs}〜{slowestMs} ms 後に失敗しました。</translation>
    </message>
    <message>
        <source>A failure that always comes after the same time is caused by the display&apos;s watchdog, which resets a GPU that stays busy too long.</source>
        <translation>毎回同じ時間で失敗するのは、ディスプレイのウォッチドッグが、長時間ビジー状態の GPU をリセットするためです。</translation>
    </message>
    <message>
        <source>With {passed} % of the work-items the launch passed, in {passedMs} ms. With {failed} % or more it failed, after {quickestMs} to {slowestMs} ms.</source>
        <translation>ワークアイテムが {passed} % のとき、起動は {passedMs} ms で成功しました。{failed} % 以上では、{quickestMs}〜{slowestMs} ms 後に失敗しました。</translation>
    </message>
    <message>
        <source>A watchdog would fail after the same time in each run, so this is an access outside a buffer.</source>
        <translation>ウォッチドッグなら毎回同じ時間で失敗するはずなので、これはバッファの範囲外アクセスです。</translation>
    </message>
    <message>
        <source>The trace has no host calls, so builds and enqueue times are unknown.</source>
        <translation>トレースにホストの呼び出しがないため、ビルドとエンキューの時間は不明です。</translation>
    </message>
    <message>
        <source>Enqueue calls with no device times in the trace: {count}. Their work is counted as host time.</source>
        <translation>デバイス側の時刻がトレースにないエンキュー呼び出しが {count} 件あります。その処理はホスト側として数えます。</translation>
    </message>
    <message>
        <source>Launch overhead limits this run: {launches} launches of {each:time} each. For {idle} % of the time nothing runs.</source>
        <translation>起動のオーバーヘッドがボトルネックです: 1 回 {each:time} の起動が {launches} 回あります。時間の {idle} % は何も実行されていません。</translation>
    </message>
    <message>
        <source>Give each launch more work: loop inside the kernel, or handle many items at once. If this is the limit, a larger size takes about the same time.</source>
        <translation>カーネル内でループするか、多くの要素をまとめて処理して、起動あたりの処理量を増やしてください。この見立てが正しければ、サイズを大きくしても時間はほとんど増えません。</translation>
    </message>
    <message>
        <source>Use a larger problem, or give each work-item less work. If this is the limit, a larger size takes about the same time.</source>
        <translation>問題サイズを大きくするか、ワークアイテムあたりの担当を減らしてください。この見立てが正しければ、サイズを大きくしても時間はほとんど増えません。</translation>
    </message>
    <message>
        <source>Too few groups: {kernel} has {groups} for {units} compute units, and each group runs on only one unit.</source>
        <translation>グループが少なすぎます: 演算ユニット {units} 個に対し、{kernel} のグループは {groups} 個です。1 つのグループは 1 つの演算ユニットでしか動きません。</translation>
    </message>
    <message>
        <source>Make the group size a multiple of {multiple}.</source>
        <translation>グループサイズを {multiple} の倍数にしてください。</translation>
    </message>
    <message>
        <source>Only moving fewer bytes can gain much: use smaller types, or do more work on each value that is read. If this is the limit, the time is proportional to the bytes at large sizes.</source>
        <translation>大きく速くするには、読み書きするバイト数を減らすしかありません。小さい型を使うか、一度読んだ値でより多くの計算をしてください。この見立てが正しければ、大きなサイズでは時間がバイト数に比例します。</translation>
    </message>
    <message>
        <source>Do fewer operations, or cheaper ones such as native_ functions. If this is the limit, the time is proportional to the operations at large sizes.</source>
        <translation>演算を減らすか、native_ 関数などの軽い演算を使ってください。この見立てが正しければ、大きなサイズでは時間が演算数に比例します。</translation>
    </message>
    <message>
        <source>This device&apos;s peaks are needed to tell whether memory or arithmetic limits the kernel.</source>
        <translation>カーネルがメモリ律速か演算律速かは、このデバイスのピーク性能がわかれば判定できます。</translation>
    </message>
    <message>
        <source>Measure them under Machine &gt; Peak speeds, or with clwb peaks.</source>
        <translation>「マシン &gt; ピーク性能」または clwb peaks で測定してください。</translation>
    </message>
    <message>
        <source>The baseline does different work: its {buffer} has different contents or a different size.</source>
        <translation>ベースラインは処理内容が異なります。{buffer} の内容またはサイズが違います。</translation>
    </message>
    <message>
        <source>Keep that in mind when you read the speed-up.</source>
        <translation>高速化率を見るときはこの点に注意してください。</translation>
    </message>
    <message>
        <source>Similar calls: {count}.</source>
        <translation>同様の呼び出し: {count} 回。</translation>
    </message>
    <message>
        <source>The program continued after it.</source>
        <translation>その後もプログラムは実行を続けました。</translation>
    </message>
    <message>
        <source>Fix the first ones; clwb profile --calls lists them all.</source>
        <translation>最初のものから直してください。clwb profile --calls ですべてを一覧できます。</translation>
    </message>
    <message>
        <source>Run the captured launch under Check, which names the line. After such an error the context cannot be used.</source>
        <translation>キャプチャした起動を「チェック」で実行すると、該当する行がわかります。このエラーの後は、コンテキストは使えません。</translation>
    </message>
    <message>
        <source>Launch {launch} of {kernel} ended with {name} ({code}), and no call reported this to the program.</source>
        <translation>{kernel} の {launch} 回目の起動が {name} ({code}) で終了しましたが、どの呼び出しもプログラムに知らせていません。</translation>
    </message>
    <message>
        <source>The program crashed ({how}) while a kernel was running in it, most likely by an access outside a buffer.</source>
        <translation>カーネルの実行中にプログラムがクラッシュしました ({how})。バッファの範囲外アクセスの可能性が高いです。</translation>
    </message>
    <message>
        <source>Round trips waste time: the host launches a tiny kernel, mostly {kernel}, and waits for it. Round trips: {trips}. Each spends {each:time} in OpenCL calls, of which the kernels run for {work:time}, so {lost:time} is lost to copies and waits.</source>
        <translation>時間のロスの原因は往復です。ホストがごく小さなカーネル (主に {kernel}) を起動しては、完了を待っています。往復: {trips} 回。1 回あたり OpenCL の呼び出しに {each:time} かかり、うちカーネルの実行は {work:time} なので、{lost:time} がコピーと待機に費やされています。</translation>
    </message>
    <message>
        <source>{buffer} is uploaded again with data that seems unchanged, though nothing has written to it. Needless uploads: {count}, of {bytes:bytes} in total.</source>
        <translation>{buffer} に何も書き込まれていないのに、同じと思われるデータが再度アップロードされています。不要なアップロード: {count} 回、合計 {bytes:bytes}。</translation>
    </message>
    <message>
        <source>Buffers are created in a loop, between launches; the most common size is {size:bytes}. Buffers: {count}; loop iterations: {rounds}. Creating them took {ns:time}, and drivers add more cost at their first use.</source>
        <translation>起動の合間に、ループ内でバッファが作成されています (最も多いサイズは {size:bytes})。バッファ: {count} 個、ループ: {rounds} 周。作成に {ns:time} かかり、さらにドライバはコストの一部を初回の使用時まで先送りします。</translation>
    </message>
    <message>
        <source>The devices take turns instead of working in parallel. Device switches: {turns}. They had kernels to run for {busy:time}, but overlapped for only {together:time}.</source>
        <translation>デバイスが交互にしか動いていません。デバイスの切り替え: {turns} 回。実行するカーネルがあった {busy:time} のうち、同時に処理があったのは {together:time} です。</translation>
    </message>
    <message>
        <source>That does no harm at the end of a program. Release them if this code might ever run in a loop.</source>
        <translation>プログラムの終了時なら害はありません。このコードをループで実行する可能性があれば、解放してください。</translation>
    </message>
    <message>
        <source>The first launch of each kernel waited before it ran, for {ns:time} in total. The driver probably generated code then.</source>
        <translation>各カーネルの初回の起動で、実行前に合計 {ns:time} の待ちがありました。ドライバがコードを生成していたと考えられます。</translation>
    </message>
    <message>
        <source>No action is needed, unless it lists different devices from clwb devices.</source>
        <translation>列挙されるデバイスが clwb devices と同じなら、対処は不要です。</translation>
    </message>
    <message>
        <source>That loader has its own folder of drivers. Install ocl-icd-system in the environment to add the system&apos;s.</source>
        <translation>そのローダは独自のドライバフォルダを使います。システムのドライバも使うには、その環境に ocl-icd-system をインストールしてください。</translation>
    </message>
    <message>
        <source>Nothing was recorded, because the program&apos;s loader {loader} does not support layers.</source>
        <translation>プログラムのローダ {loader} がレイヤーに対応していないため、何も記録されませんでした。</translation>
    </message>
    <message>
        <source>The recording ends early: the disk was full, or the process reached the limit of {limit:bytes}. The program kept running.</source>
        <translation>記録が途中で終わっています。ディスクがいっぱいになったか、プロセスが上限の {limit:bytes} に達しました。プログラムは実行を続けました。</translation>
    </message>
    <message>
        <source>A file of the recording is cut off or damaged. It was read up to that point.</source>
        <translation>記録のファイルが途切れているか、破損しています。正常な部分までを読み込みました。</translation>
    </message>
    <message>
        <source>Launch {launch} of {kernel} was not captured. Launches of this kernel: {count}.</source>
        <translation>{kernel} の {launch} 回目の起動はキャプチャされませんでした。起動は全部で {count} 回です。</translation>
    </message>
    <message>
        <source>Choose an earlier launch. Launches are counted separately in each process.</source>
        <translation>もっと前の起動を選んでください。回数はプロセスごとに数えます。</translation>
    </message>
    <message>
        <source>{kernel} has no argument {argument}. Number of arguments: {count}.</source>
        <translation>{kernel} に引数 {argument} はありません。引数は {count} 個です。</translation>
    </message>
    <message>
        <source>Argument {argument} of {kernel} was not set correctly for __local memory, which takes only a size.</source>
        <translation>{kernel} の引数 {argument} が、__local メモリの方法 (サイズだけを指定) で設定されていません。</translation>
    </message>
    <message>
        <source>Argument {argument} of {kernel} was given {size:bytes}, but its type takes {declared:bytes}.</source>
        <translation>{kernel} の引数 {argument} に {size:bytes} が渡されましたが、型のサイズは {declared:bytes} です。</translation>
    </message>
    <message>
        <source>Use the matching cl_ type. A 3-component vector takes as much space as a 4-component one.</source>
        <translation>対応する cl_ 型を使ってください。3 要素のベクトルは 4 要素分の領域を占めます。</translation>
    </message>
    <message>
        <source>Argument {argument} of {kernel} was given something that is not a valid buffer.</source>
        <translation>{kernel} の引数 {argument} に、有効なバッファでないものが渡されました。</translation>
    </message>
    <message>
        <source>A range of {size:bytes} at offset {offset} goes past the end of a buffer of {bytes:bytes}.</source>
        <translation>オフセット {offset} からの {size:bytes} は、{bytes:bytes} のバッファの末尾を越えます。</translation>
    </message>
    <message>
        <source>Check how the size is calculated, or skip the launch.</source>
        <translation>サイズの計算を確認するか、起動を省いてください。</translation>
    </message>
    <message>
        <source>clEnqueueWaitForEvents orders the queue, and does not make the host wait. Some drivers abort the program when it is called.</source>
        <translation>clEnqueueWaitForEvents はキューを順序付けるだけで、ホストを待たせません。これを呼ぶとプログラムを終了させるドライバもあります。</translation>
    </message>
    <message>
        <source>A {type} takes {size} bytes, but argument {argument} of {kernel} has {bytes} bytes, which match {count} packed points of {packed}: one for each work-item.</source>
        <translation>{type} は {size} バイトですが、{kernel} の引数 {argument} は {bytes} バイトで、{packed} バイトに詰めた点 {count} 個 (ワークアイテムごとに 1 個) に相当します。</translation>
    </message>
    <message>
        <source>The finalists were chosen with that in mind, and timed again alternately. For steadier times, close other programs and let the device cool.</source>
        <translation>最終候補はそれを考慮して選び、交互に再計測しました。時間を安定させるには、他のプログラムを閉じ、デバイスを冷ましてください。</translation>
    </message>
    <message>
        <source>A tuned parameter must not change the problem. If this buffer is only scratch memory, list the real results in the reference&apos;s “compare”.</source>
        <translation>チューニングするパラメータで問題そのものを変えてはいけません。このバッファが作業用なら、リファレンスの「compare」に結果のバッファを指定してください。</translation>
    </message>
    <message>
        <source>Of {count} shards, these are missing or unfinished: {missing}. The best candidate may be in one of them.</source>
        <translation>全 {count} シャードのうち、次のものが見つからないか未完了です: {missing}。最良の候補がその中にあるかもしれません。</translation>
    </message>
    <message>
        <source>The experiment has no reference, so candidates are checked against the results of {values}. The experiment does not run with those values.</source>
        <translation>実験にリファレンスがないため、候補は {values} の結果と照合されます。しかし、その値では実行できません。</translation>
    </message>
    <message>
        <source>The expected results could not be computed, so no candidate can be checked.</source>
        <translation>期待値を作成できなかったため、候補を検証できません。</translation>
    </message>
    <message>
        <source>No candidate was correct. The most common failure occurred with {values}.</source>
        <translation>結果が一致する候補はありませんでした。最も多い失敗は、{values} の場合と同じものです。</translation>
    </message>
    <message>
        <source>A time of {time:time} is too short to be realistic.</source>
        <translation>{time:time} という時間は短すぎて、信頼できません。</translation>
    </message>
    <message>
        <source>Neither the source nor the experiment uses {name}, so its value makes no difference.</source>
        <translation>{name} はソースでも実験でも使われていないので、どの値でも同じです。</translation>
    </message>
    <message>
        <source>With these codebooks the spectra of {file} change randomly, so it would decode to noise. It was most likely made with other codebooks.</source>
        <translation>このコードブックでは {file} のスペクトルが不規則に跳ぶため、デコードすると雑音になります。別のコードブックで作られた可能性が高いです。</translation>
    </message>
    <message>
        <source>The sound of stream {stream} in repeat {repeat} differs from the first copy of the same input.</source>
        <translation>反復 {repeat} のストリーム {stream} の音声が、同じ入力の最初のコピーと異なります。</translation>
    </message>
    <message>
        <source>Start with the kernel step that computes it: the traced values before it are correct.</source>
        <translation>まず、この値を計算するカーネルのステップから調べてください。それより前のトレース値は一致しています。</translation>
    </message>
    <message>
        <source>The search resumed from its checkpoint. Keys searched before: {count}.</source>
        <translation>チェックポイントから探索を再開しました。探索済みの鍵: {count} 個。</translation>
    </message>
    <message>
        <source>No key is skipped, but if the program is killed, more keys will be searched again.</source>
        <translation>鍵を飛ばすことはありませんが、強制終了した場合は探索し直す鍵が増えます。</translation>
    </message>
    <message>
        <source>Until that is fixed, each search begins by timing the cores.</source>
        <translation>解決するまでは、探索のたびに最初にコアを計測します。</translation>
    </message>
    <message>
        <source>Run them again with the same --shard and --checkpoint. Each resumes where it stopped.</source>
        <translation>同じ --shard と --checkpoint で再実行してください。それぞれ中断した位置から再開します。</translation>
    </message>
    <message>
        <source>There is more than can be recorded. Only the first {count} are listed.</source>
        <translation>記録できる量を超えています。最初の {count} 件だけを表示します。</translation>
    </message>
    <message>
        <source>Use a smaller size.</source>
        <translation>サイズを小さくしてください。</translation>
    </message>
    <message>
        <source>All wrong elements are in the last work-group.</source>
        <translation>誤った要素はすべて最後のワークグループにあります。</translation>
    </message>
    <message>
        <source>Only the first work-group is right.</source>
        <translation>正しいのは最初のワークグループだけです。</translation>
    </message>
    <message>
        <source>The wrong elements are those from {first} to {last}.</source>
        <translation>誤った要素は {first} から {last} までです。</translation>
    </message>
    <message>
        <source>The wrong elements repeat at a distance of {period}.</source>
        <translation>誤った要素は {period} 個おきに現れます。</translation>
    </message>
    <message>
        <source>All wrong elements are at the edges of work-groups.</source>
        <translation>誤った要素はすべてワークグループの端にあります。</translation>
    </message>
    <message>
        <source>All wrong elements are in row {first}.</source>
        <translation>誤った要素はすべて行 {first} にあります。</translation>
    </message>
    <message>
        <source>All wrong elements are in column {first}.</source>
        <translation>誤った要素はすべて列 {first} にあります。</translation>
    </message>
    <message>
        <source>All wrong elements are in rows {first} to {last}.</source>
        <translation>誤った要素はすべて行 {first}〜{last} にあります。</translation>
    </message>
    <message>
        <source>All wrong elements are in columns {first} to {last}.</source>
        <translation>誤った要素はすべて列 {first}〜{last} にあります。</translation>
    </message>
    <message>
        <source>Every edge is wrong, and the inside is right.</source>
        <translation>四辺すべてが誤りで、内側は正しい値です。</translation>
    </message>
    <message>
        <source>All wrong elements are at the edges.</source>
        <translation>誤った要素はすべて端にあります。</translation>
    </message>
    <message>
        <source>Only the diagonal is right, as if rows and columns were swapped.</source>
        <translation>正しいのは対角成分だけです。行と列が入れ替わっているようです。</translation>
    </message>
    <message>
        <source>The caches were emptied before each repeat. That shows as a gap, and is no part of the kernel&apos;s time.</source>
        <translation>繰り返しのたびにキャッシュを空にしました。その時間は空きとして表示され、カーネル時間には含まれません。</translation>
    </message>
    <message>
        <source>This replay differs from the run: {buffer}[{index}]{field} is {actual} here, and was {expected}.</source>
        <translation>この再実行は元の実行と異なります: {buffer}[{index}]{field} は今回 {actual} ですが、元は {expected} でした。</translation>
    </message>
    <message>
        <source>A race, a bad access or the order of atomics can do that.</source>
        <translation>データ競合、不正なアクセス、アトミック操作の順序が原因になりえます。</translation>
    </message>
    <message>
        <source>The kernel could not be recorded for debugging.</source>
        <translation>デバッグ用にカーネルを記録できませんでした。</translation>
    </message>
    <message>
        <source>The smallest case that was found to fail is {values}. Cases tried: {cases}.</source>
        <translation>失敗が見つかった最小のケースは {values} です。試したケース: {cases}。</translation>
    </message>
    <message>
        <source>No case failed. Cases tried: {cases}.</source>
        <translation>失敗したケースはありません。試したケース: {cases}。</translation>
    </message>
    <message>
        <source>Random values stay within each buffer&apos;s range. To try negative or huge ones, widen it, as in random(-1000, 1000).</source>
        <translation>乱数は各バッファの範囲内に収まります。負の値や大きな値を試すには、random(-1000, 1000) のように範囲を広げてください。</translation>
    </message>
    <message>
        <source>Each was checked for faults and compared with the reference. Other inputs may still fail.</source>
        <translation>各ケースで誤り検出を行い、リファレンスと比較しました。ほかの入力では失敗するかもしれません。</translation>
    </message>
    <message>
        <source>The sizes were {values}.</source>
        <translation>試したサイズは {values} です。</translation>
    </message>
    <message>
        <source>All had the same size.</source>
        <translation>サイズはすべて同じでした。</translation>
    </message>
    <message>
        <source>No case had a fault, but no result was compared. Cases tried: {cases}.</source>
        <translation>誤りのあるケースはありませんでしたが、結果は比較していません。試したケース: {cases}。</translation>
    </message>
    <message>
        <source>Give the experiment a reference, or name another version of the kernel with --against.</source>
        <translation>実験にリファレンスを指定するか、--against でカーネルの別の版を指定してください。</translation>
    </message>
    <message>
        <source>The kernel does not compile for {target}: {text}</source>
        <translation>カーネルを {target} 向けにコンパイルできません: {text}</translation>
    </message>
    <message>
        <source>If the compiler does not know that GPU, install a newer one.</source>
        <translation>コンパイラがその GPU に対応していない場合は、新しい版をインストールしてください。</translation>
    </message>
    <message>
        <source>libclc lacks {functions}, so the registers and the occupancy of {kernel} are not known.</source>
        <translation>libclc に {functions} がないため、{kernel} のレジスタ数と占有率は不明です。</translation>
    </message>
    <message>
        <source>libclc lacks {functions}, so the file cannot be compiled for {kernel}.</source>
        <translation>libclc に {functions} がないため、このファイルは {kernel} 向けにコンパイルできません。</translation>
    </message>
    <message>
        <source>The instructions are PTX, since NVIDIA&apos;s nvdisasm was not found.</source>
        <translation>NVIDIA の nvdisasm が見つからないため、命令は PTX で表示します。</translation>
    </message>
    <message>
        <source>Put it on the PATH to see the machine code.</source>
        <translation>機械語を見るには、それを PATH に置いてください。</translation>
    </message>
    <message>
        <source>Compiling for another GPU needs Clang and libclc, its library of built-in functions.</source>
        <translation>ほかの GPU 向けのコンパイルには、Clang と組み込み関数ライブラリの libclc が必要です。</translation>
    </message>
    <message>
        <source>Install your distribution&apos;s libclc, and a Clang that is at least as new. CLWB_LIBCLC can name the library&apos;s folder.</source>
        <translation>ディストリビューションの libclc と、それ以降の版の Clang をインストールしてください。ライブラリのフォルダーは CLWB_LIBCLC で指定できます。</translation>
    </message>
    <message>
        <source>Compiling for NVIDIA&apos;s GPUs needs NVIDIA&apos;s ptxas.</source>
        <translation>NVIDIA の GPU 向けのコンパイルには NVIDIA の ptxas が必要です。</translation>
    </message>
    <message>
        <source>Install the CUDA Toolkit, or the Python packages nvidia-cuda-nvcc and nvidia-cuda-nvdisasm, and put ptxas and nvdisasm on the PATH.</source>
        <translation>CUDA Toolkit、または Python パッケージの nvidia-cuda-nvcc と nvidia-cuda-nvdisasm をインストールし、ptxas と nvdisasm を PATH に置いてください。</translation>
    </message>
    <message>
        <source>Compiling for Intel&apos;s GPUs needs Intel&apos;s ocloc.</source>
        <translation>Intel の GPU 向けのコンパイルには Intel の ocloc が必要です。</translation>
    </message>
    <message>
        <source>Install intel-ocloc from Intel&apos;s compute runtime, and put ocloc on the PATH. Debian 12 has it in intel-opencl-icd.</source>
        <translation>Intel の compute runtime から intel-ocloc をインストールし、ocloc を PATH に置いてください。Debian 12 では intel-opencl-icd に含まれます。</translation>
    </message>
    <message>
        <source>The costs of this device&apos;s operations could not be measured.</source>
        <translation>このデバイスの演算コストを測定できませんでした。</translation>
    </message>
    <message>
        <source>{name} takes about {share} % of the time, in {count} calls.</source>
        <translation>{name} は {count} 回の呼び出しで、時間の約 {share} % を占めます。</translation>
    </message>
    <message>
        <source>On most GPUs {other} is much faster, but less exact. Or compute the value once, or look it up in a table.</source>
        <translation>多くの GPU では {other} のほうがずっと高速ですが、精度は下がります。値を一度だけ計算するか、表から引く方法もあります。</translation>
    </message>
    <message>
        <source>Call it less often: compute the value once, or look it up in a table.</source>
        <translation>呼び出しを減らしてください。値を一度だけ計算するか、表から引きます。</translation>
    </message>
    <message>
        <source>Division takes about {share} % of the time here.</source>
        <translation>ここでは除算が時間の約 {share} % を占めます。</translation>
    </message>
    <message>
        <source>Multiply by the reciprocal, computed once, or use native_divide.</source>
        <translation>逆数を一度だけ求めて掛けるか、native_divide を使ってください。</translation>
    </message>
    <message>
        <source>Integer division takes about {share} % of the time here.</source>
        <translation>ここでは整数除算が時間の約 {share} % を占めます。</translation>
    </message>
    <message>
        <source>Make the divisor a constant, best a power of two, or step the quotient and the remainder along with the loop.</source>
        <translation>除数を定数 (できれば 2 の累乗) にするか、商と余りをループに合わせて更新してください。</translation>
    </message>
    <message>
        <source>A constant without f makes this line compute in double, which takes about {share} % of the time.</source>
        <translation>f のない定数のためにこの行は double で計算され、時間の約 {share} % を占めます。</translation>
    </message>
    <message>
        <source>Add f to each constant, as in 0.5f.</source>
        <translation>0.5f のように、各定数に f を付けてください。</translation>
    </message>
    <message>
        <source>A warp needs {needed} transactions for {array} where {best} would do, which takes about {share} % of the time.</source>
        <translation>ワープは {array} に {best} 回で済むところ {needed} 回のトランザクションを使い、時間の約 {share} % を占めます。</translation>
    </message>
    <message>
        <source>Let neighbouring work-items use neighbouring elements: change the index or the layout of the data, or go through local memory.</source>
        <translation>隣り合うワークアイテムが隣り合う要素を使うようにしてください。添字やデータの配置を変えるか、ローカルメモリを経由します。</translation>
    </message>
    <message>
        <source>Neighbouring elements belong to get_global_id(1), but a warp runs along dimension 0. Swap the two.</source>
        <translation>隣り合う要素は get_global_id(1) に対応していますが、ワープは次元 0 に沿って並びます。2 つを入れ替えてください。</translation>
    </message>
    <message>
        <source>This goes through {array} in steps of {stride:bytes}, so each access needs another cache line. That takes about {share} % of the time.</source>
        <translation>{array} を {stride:bytes} 刻みでたどるため、アクセスのたびに別のキャッシュラインが必要です。これが時間の約 {share} % を占めます。</translation>
    </message>
    <message>
        <source>This jumps about in {array}, which takes about {share} % of the time.</source>
        <translation>{array} の中を不規則に飛び回り、時間の約 {share} % を占めます。</translation>
    </message>
    <message>
        <source>Order the data or the work so that accesses stay near each other, or make the array small enough for a cache.</source>
        <translation>アクセスが近くにまとまるようにデータや処理を並べ替えるか、配列をキャッシュに収まる大きさにしてください。</translation>
    </message>
    <message>
        <source>Bank conflicts: a warp needs {needed} passes for {array}, which takes about {share} % of the time.</source>
        <translation>バンクコンフリクト: ワープは {array} に {needed} パスを要し、時間の約 {share} % を占めます。</translation>
    </message>
    <message>
        <source>Make each row of {array} one element longer, or let neighbouring work-items use neighbouring words.</source>
        <translation>{array} の各行を 1 要素長くするか、隣り合うワークアイテムが隣り合うワードを使うようにしてください。</translation>
    </message>
    <message>
        <source>Only {active} % of a warp is active on this line, which takes about {share} % of the time.</source>
        <translation>この行ではワープの {active} % しか動いておらず、時間の約 {share} % を占めます。</translation>
    </message>
    <message>
        <source>Give neighbouring work-items the same path: sort the work, or number it so that the busy ones come first.</source>
        <translation>隣り合うワークアイテムが同じ経路を通るようにしてください。処理を並べ替えるか、働くものが先頭に来るよう番号を付けます。</translation>
    </message>
    <message>
        <source>{array} has an index that is known only at run time, so its {bytes:bytes} lie in slow memory and not in registers. Here that takes about {share} % of the time.</source>
        <translation>{array} の添字は実行時にしか決まらないため、その {bytes:bytes} はレジスタではなく遅いメモリに置かれます。ここではそれが時間の約 {share} % を占めます。</translation>
    </message>
    <message>
        <source>Index it only with constants and loop counters, compute the value when it is needed, or move it to local memory.</source>
        <translation>添字を定数とループカウンターだけにするか、必要なときに値を計算するか、ローカルメモリに移してください。</translation>
    </message>
    <message>
        <source>{users} work-items of a group read each element of {array} from global memory, which takes about {share} % of the time.</source>
        <translation>グループ内の {users} 個のワークアイテムが {array} の同じ要素をグローバルメモリから読み、時間の約 {share} % を占めます。</translation>
    </message>
    <message>
        <source>Load a tile into local memory once, or let each work-item compute several results from one read.</source>
        <translation>タイルを一度だけローカルメモリに読み込むか、1 回の読み出しから複数の結果を計算してください。</translation>
    </message>
    <message>
        <source>Keep the value in a variable, and store it after the loop. If the buffers never overlap, restrict lets the compiler do that.</source>
        <translation>値を変数に保持し、ループの後で書き込んでください。バッファが重ならないなら、restrict を付けるとコンパイラがそうしてくれます。</translation>
    </message>
    <message>
        <source>Let each group, or each work-item, add up many values in a copy of its own, and add that to {array} once.</source>
        <translation>グループまたはワークアイテムごとに自分のコピーへ多くの値を集計し、それを一度だけ {array} に加えてください。</translation>
    </message>
    <message>
        <source>Add up in a private variable first, or keep several copies of {array}.</source>
        <translation>まずプライベート変数に集計するか、{array} のコピーを複数用意してください。</translation>
    </message>
    <message>
        <source>What limits this kernel is not known yet.</source>
        <translation>このカーネルの律速要因はまだ分かっていません。</translation>
    </message>
    <message>
        <source>The kernel reaches neither limit: {memory} % of the measured bandwidth and {arithmetic} % of the arithmetic peak.</source>
        <translation>カーネルはどちらの上限にも達していません: 測定した帯域幅の {memory} %、演算ピークの {arithmetic} % です。</translation>
    </message>
    <message>
        <source>All buffers, {bytes:bytes}, fit the device&apos;s cache of {cache:bytes}, so the kernel may be faster here than on fresh data.</source>
        <translation>全バッファ ({bytes:bytes}) がデバイスのキャッシュ ({cache:bytes}) に収まるため、新しいデータのときより速く見えている可能性があります。</translation>
    </message>
    <message>
        <source>To see, choose Run &gt; Run with a Cold Cache, or add --cold-cache.</source>
        <translation>確かめるには「実行 &gt; キャッシュを空にして実行」を選ぶか、--cold-cache を付けてください。</translation>
    </message>
    <message>
        <source>The last repeats took {slower} % longer than the first. The device may be slowing down as it warms up.</source>
        <translation>最後の繰り返しは最初より {slower} % 長くかかりました。デバイスが温まって遅くなっている可能性があります。</translation>
    </message>
    <message>
        <source>Let it cool, or fix its clock, before you trust a difference.</source>
        <translation>差を信用する前に、冷ますかクロックを固定してください。</translation>
    </message>
    <message>
        <source>The device&apos;s clock fell from {from} to {to} MHz during the run.</source>
        <translation>実行中にデバイスのクロックが {from} MHz から {to} MHz に下がりました。</translation>
    </message>
    <message>
        <source>Press F4 to see which lines take the time.</source>
        <translation>F4 を押すと、どの行に時間がかかっているか分かります。</translation>
    </message>
    <message>
        <source>It probably spends its time waiting. The line profile (F4, or --lines) shows where. Other group sizes may help too.</source>
        <translation>おそらく待ち時間が大半です。場所は行プロファイル (F4 または --lines) で分かります。グループサイズの変更も効くかもしれません。</translation>
    </message>
    <message>
        <source>Atomics on {array} wait for each other, which takes about {share} % of the time. A group uses {places} of its elements.</source>
        <translation>{array} へのアトミック操作が互いを待ち、時間の約 {share} % を占めます。1 つのグループが使う要素は {places} 個です。</translation>
    </message>
    <message>
        <source>A cache line holds {count} elements, so use its others too: let a work-item compute up to {count} neighbouring results at once. Make that number a macro, and let the tuner choose it.</source>
        <translation>キャッシュラインには {count} 個の要素が入るので、残りの要素も使ってください。1 つのワークアイテムで隣り合う結果を最大 {count} 個まとめて計算します。その個数をマクロにして、チューナーに選ばせてください。</translation>
    </message>
    <message>
        <source>The path from here depends on the data, so the CPU guesses wrong in about {misses} % of cases. That takes about {share} % of the time.</source>
        <translation>ここから先の経路はデータで変わるため、CPU の分岐予測が約 {misses} % 外れ、時間の約 {share} % を占めます。</translation>
    </message>
    <message>
        <source>Take the same steps for every value: compute the answer with no branch or, to search a short table, compare with every entry and count. Sorted data helps too.</source>
        <translation>どの値でも同じ手順になるようにしてください。分岐せずに答えを計算するか、短い表の検索ならすべての項目と比較して数えます。データを並べ替えておくのも有効です。</translation>
    </message>
    <message>
        <source>This stores to the same element of {array} in each of {rounds} rounds, which takes about {share} % of the time.</source>
        <translation>{rounds} 回の繰り返しで毎回 {array} の同じ要素に書き込んでおり、時間の約 {share} % を占めます。</translation>
    </message>
    <message>
        <source>Atomics on {array} take about {share} % of the time. On a CPU they cost far more than plain additions, in local memory too.</source>
        <translation>{array} へのアトミック操作が時間の約 {share} % を占めます。CPU では、ローカルメモリであっても通常の加算よりはるかに遅くなります。</translation>
    </message>
    <message>
        <source>Let each work-item add up thousands of values in a private copy, and add that to {array} once.</source>
        <translation>各ワークアイテムでプライベートなコピーに数千個の値を集計し、最後に一度だけ {array} に加算してください。</translation>
    </message>
    <message>
        <source>The occupancy of {kernel} is only {occupancy} %, as a work-item needs {registers} registers. Few warps can work while others wait for memory.</source>
        <translation>ワークアイテムがレジスタを {registers} 個使うため、{kernel} の占有率は {occupancy} % しかありません。メモリ待ちの間に動けるワープがわずかです。</translation>
    </message>
    <message>
        <source>Keep fewer values at once: make private arrays smaller, or unroll less.</source>
        <translation>同時に保持する値を減らしてください。プライベート配列を小さくするか、ループ展開を控えます。</translation>
    </message>
    <message>
        <source>The occupancy of {kernel} is only {occupancy} %, as a group of {group} needs {bytes:bytes} of local memory. Few warps can work while others wait for memory.</source>
        <translation>サイズ {group} のグループがローカルメモリを {bytes:bytes} 使うため、{kernel} の占有率は {occupancy} % しかありません。メモリ待ちの間に動けるワープがわずかです。</translation>
    </message>
    <message>
        <source>Use less local memory, or share it among a larger group.</source>
        <translation>ローカルメモリを減らすか、より大きなグループで共有してください。</translation>
    </message>
    <message>
        <source>The occupancy of {kernel} is only {occupancy} %, as its groups have {group} work-items. Few warps can work while others wait for memory.</source>
        <translation>グループのワークアイテムが {group} 個であるため、{kernel} の占有率は {occupancy} % しかありません。メモリ待ちの間に動けるワープがわずかです。</translation>
    </message>
    <message>
        <source>Try groups of 128 or 256.</source>
        <translation>グループサイズ 128 または 256 を試してください。</translation>
    </message>
    <message>
        <source>No single line shows a known cause. Try other group sizes, or more results for each work-item.</source>
        <translation>既知の原因が見つかる行はありません。別のグループサイズを試すか、各ワークアイテムで計算する結果を増やしてください。</translation>
    </message>
    <message>
        <source>A work-item of {kernel} does only about {operations} operations, so a CPU spends much of its time on ids, conditions and indices.</source>
        <translation>{kernel} のワークアイテムは約 {operations} 回しか演算しないため、CPU は時間の多くを ID、条件、添字の計算に費やします。</translation>
    </message>
    <message>
        <source>Let each work-item loop over a whole row along dimension 0, and make the launch smaller by that. The compiler can then use vector instructions.</source>
        <translation>各ワークアイテムで次元 0 に沿って 1 行全体をループし、その分だけ起動サイズを小さくしてください。コンパイラがベクトル命令を使えるようになります。</translation>
    </message>
    <message>
        <source>Use buffers, images, samplers and values.</source>
        <translation>バッファー、イメージ、サンプラー、値を使ってください。</translation>
    </message>
    <message>
        <source>The build option -D{name}={value} has a decimal comma, which OpenCL C reads as two values.</source>
        <translation>ビルドオプション -D{name}={value} の小数点がコンマになっています。OpenCL C はこれを 2 つの値として読みます。</translation>
    </message>
    <message>
        <source>Write a point. If a program formats the number, let it use the C locale.</source>
        <translation>ピリオドを使ってください。プログラムが数値を書式化している場合は、C ロケールを使わせてください。</translation>
    </message>
    <message>
        <source>The comma usually comes from the host&apos;s locale. The kernel may build, and use only one of the two parts.</source>
        <translation>このコンマはたいていホストのロケールによるものです。カーネルはビルドできても、2 つの部分の片方しか使わないことがあります。</translation>
    </message>
    <message>
        <source>The driver mishandles the quoted include folder “{folder}”.</source>
        <translation>ドライバーが、引用符で囲まれたインクルードフォルダー「{folder}」を正しく扱えません。</translation>
    </message>
    <message>
        <source>Give a path with no space, and without quotes.</source>
        <translation>空白のないパスを、引用符なしで指定してください。</translation>
    </message>
    <message>
        <source>Some drivers split the options at every space, and some keep the quotes as part of the path.</source>
        <translation>オプションをすべての空白で区切るドライバーや、引用符をパスの一部として扱うドライバーがあります。</translation>
    </message>
    <message>
        <source>PoCL&apos;s compiler does not know this processor, so it can build no kernel. {text}</source>
        <translation>PoCL のコンパイラーがこのプロセッサーを認識しないため、どのカーネルもビルドできません。{text}</translation>
    </message>
    <message>
        <source>Install a PoCL that was built with a newer LLVM, or use another driver.</source>
        <translation>より新しい LLVM でビルドされた PoCL をインストールするか、別のドライバーを使ってください。</translation>
    </message>
    <message>
        <source>The kernel is not at fault. The LLVM inside PoCL is older than the processor.</source>
        <translation>カーネルに問題はありません。PoCL 内の LLVM がプロセッサーより古いのが原因です。</translation>
    </message>
    <message>
        <source>The kernel needs {feature}, which this device lacks.</source>
        <translation>カーネルには {feature} が必要ですが、このデバイスにはありません。</translation>
    </message>
    <message>
        <source>Write the kernel without it, or use a device that has it. No other was found here.</source>
        <translation>それを使わずにカーネルを書くか、対応するデバイスを使ってください。ここには他の対応デバイスは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Use the device {other}, which has it.</source>
        <translation>対応しているデバイス {other} を使ってください。</translation>
    </message>
    <message>
        <source>The kernel needs {feature}. This device has it, but it is not switched on.</source>
        <translation>カーネルには {feature} が必要です。このデバイスは対応していますが、有効になっていません。</translation>
    </message>
    <message>
        <source>Add {remedy}.</source>
        <translation>{remedy} を追加してください。</translation>
    </message>
    <message>
        <source>The kernel needs {feature}, which the device lacks or which is not switched on.</source>
        <translation>カーネルには {feature} が必要ですが、デバイスにないか、有効になっていません。</translation>
    </message>
    <message>
        <source>If the device has it, add {remedy}.</source>
        <translation>デバイスが対応している場合は、{remedy} を追加してください。</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} reads {element}, which nothing has written since the buffer was created. Times seen: {count}.</source>
        <translation>{kernel} のワークアイテム {item} が {element} を読んでいますが、バッファーの作成以来、何も書き込まれていません。検出回数: {count}。</translation>
    </message>
    <message>
        <source>Fill the buffer first, or let a kernel write it.</source>
        <translation>先にバッファーを埋めるか、カーネルで書き込んでください。</translation>
    </message>
    <message>
        <source>{buffer} was created without contents, and no kernel writes {count} of its {size} elements, but the host then reads them. The first is {buffer}[{first}].</source>
        <translation>{buffer} は内容なしで作成され、{size} 個の要素のうち {count} 個はどのカーネルも書き込みませんが、その後ホストが読んでいます。最初の要素は {buffer}[{first}] です。</translation>
    </message>
    <message>
        <source>Fill the buffer first, or write it on every path.</source>
        <translation>先にバッファーを埋めるか、すべての経路で書き込んでください。</translation>
    </message>
    <message>
        <source>There is no libOpenCL.so, so a program cannot be linked with -lOpenCL.</source>
        <translation>libOpenCL.so がないため、プログラムを -lOpenCL でリンクできません。</translation>
    </message>
    <message>
        <source>To build programs of your own, install the loader&apos;s development files.</source>
        <translation>自分のプログラムをビルドするには、ローダーの開発用ファイルをインストールしてください。</translation>
    </message>
    <message>
        <source>Programs that are built already need only libOpenCL.so.1, which is there.</source>
        <translation>ビルド済みのプログラムに必要なのは libOpenCL.so.1 だけで、それは存在します。</translation>
    </message>
    <message>
        <source>{kernel} writes {argument}, which was created as read-only.</source>
        <translation>{kernel} が、読み取り専用として作成された {argument} に書き込んでいます。</translation>
    </message>
    <message>
        <source>Create it with CL_MEM_READ_WRITE.</source>
        <translation>CL_MEM_READ_WRITE を指定して作成してください。</translation>
    </message>
    <message>
        <source>Many drivers allow this, but the result is undefined.</source>
        <translation>多くのドライバーはこれを許しますが、結果は未定義です。</translation>
    </message>
    <message>
        <source>{kernel} reads {argument}, which was created as write-only.</source>
        <translation>{kernel} が、書き込み専用として作成された {argument} を読んでいます。</translation>
    </message>
    <message>
        <source>When the program ended, a call had been waiting for {ns:time}.</source>
        <translation>プログラムの終了時に、ある呼び出しが {ns:time} 待ち続けていました。</translation>
    </message>
    <message>
        <source>Unless the work takes that long, look for a kernel that never ends, or a user event that is never set.</source>
        <translation>処理にそれだけの時間がかかるのでなければ、終わらないカーネルや、設定されないユーザーイベントを探してください。</translation>
    </message>
    <message>
        <source>Process {child} uses OpenCL, but was forked after its parent {parent} had used it.</source>
        <translation>プロセス {child} は OpenCL を使っていますが、親の {parent} が OpenCL を使った後に fork されています。</translation>
    </message>
    <message>
        <source>Fork before the first OpenCL call, or start the child with exec.</source>
        <translation>最初の OpenCL 呼び出しより前に fork するか、子プロセスを exec で起動してください。</translation>
    </message>
    <message>
        <source>A driver&apos;s threads and devices do not survive a fork, so the child&apos;s calls may hang or fail.</source>
        <translation>ドライバーのスレッドとデバイスは fork 後には引き継がれないため、子プロセスの呼び出しは止まったり失敗したりすることがあります。</translation>
    </message>
    <message>
        <source>Start the workers with multiprocessing&apos;s “spawn” method, or before the first OpenCL call.</source>
        <translation>ワーカーを multiprocessing の「spawn」方式で起動するか、最初の OpenCL 呼び出しより前に起動してください。</translation>
    </message>
    <message>
        <source>The host reads {bytes:bytes} that nothing has written, from byte {first} on, of a buffer that was created without contents.</source>
        <translation>内容なしで作成されたバッファーから、何も書き込まれていない {bytes:bytes} をホストが読んでいます。最初の位置はバイト {first} です。</translation>
    </message>
    <message>
        <source>Fill the buffer first, or read only what was written.</source>
        <translation>先にバッファーを埋めるか、書き込んだ部分だけを読んでください。</translation>
    </message>
    <message>
        <source>The buffer {argument} of {kernel} was created without contents, and the host reads {bytes:bytes} of it that nothing has written, from byte {first} on.</source>
        <translation>{kernel} のバッファー {argument} は内容なしで作成されており、何も書き込まれていない {bytes:bytes} をホストが読んでいます。最初の位置はバイト {first} です。</translation>
    </message>
    <message>
        <source>Fill the buffer first, write it on every path, or read only what was written.</source>
        <translation>先にバッファーを埋めるか、すべての経路で書き込むか、書き込んだ部分だけを読んでください。</translation>
    </message>
    <message>
        <source>Update that loader, or remove the program&apos;s own copy so that it uses the system&apos;s.</source>
        <translation>そのローダーを更新するか、プログラムが持つコピーを削除してシステムのローダーを使わせてください。</translation>
    </message>
    <message>
        <source>Nothing was recorded, because the loader {loader} ignores layers in a program that runs as an administrator.</source>
        <translation>ローダー {loader} は管理者として実行されるプログラムではレイヤーを無視するため、何も記録されませんでした。</translation>
    </message>
    <message>
        <source>Start CL Workbench as an ordinary user.</source>
        <translation>CL Workbench を通常のユーザーとして起動してください。</translation>
    </message>
    <message>
        <source>No OpenCL call was recorded, though the program has the loader {loader}. It made none, or made them in a process that it started with a cleared environment.</source>
        <translation>プログラムにはローダー {loader} がありますが、OpenCL の呼び出しは記録されませんでした。呼び出しがなかったか、環境変数を消去して起動したプロセスの中で呼び出されています。</translation>
    </message>
    <message>
        <source>Check that these arguments make the program use OpenCL.</source>
        <translation>この引数でプログラムが OpenCL を使うかどうか確認してください。</translation>
    </message>
    <message>
        <source>This was first seen in launch {launch} of {kernel}.</source>
        <translation>これは {kernel} の {launch} 回目の起動で初めて検出されました。</translation>
    </message>
    <message>
        <source>The launches of {kernel} that go out of bounds were left out, as they could damage the program or the GPU.</source>
        <translation>範囲外にアクセスする {kernel} の起動は、プログラムや GPU を壊すおそれがあるため省かれました。</translation>
    </message>
    <message>
        <source>The program&apos;s results are therefore wrong, and unwritten memory was not looked for from then on.</source>
        <translation>そのためプログラムの結果は正しくなく、それ以降は未書き込みのメモリを調べていません。</translation>
    </message>
    <message>
        <source>Only {checked} of the program&apos;s {launches} launches were checked.</source>
        <translation>プログラムの {launches} 回の起動のうち、チェックされたのは {checked} 回だけです。</translation>
    </message>
    <message>
        <source>A launch in a callback, while a user event is unset, or on the program&apos;s own memory cannot be checked.</source>
        <translation>コールバック内の起動、ユーザーイベントが未設定の間の起動、プログラム自身のメモリを使う起動はチェックできません。</translation>
    </message>
    <message>
        <source>The program launched no kernel, so nothing was checked.</source>
        <translation>プログラムがカーネルを起動しなかったため、何もチェックされていません。</translation>
    </message>
    <message>
        <source>{kernel} was not checked: its program was made from a binary or from SPIR-V, so there is no source.</source>
        <translation>{kernel} はチェックされていません。そのプログラムはバイナリまたは SPIR-V から作られており、ソースがありません。</translation>
    </message>
    <message>
        <source>{kernel} was not checked. {text}</source>
        <translation>{kernel} はチェックされていません。{text}</translation>
    </message>
    <message>
        <source>Check watched every work-item of every launch, with the program&apos;s own data (launches: {launches}).</source>
        <translation>チェックは、プログラム自身のデータを使って、すべての起動のすべてのワークアイテムを監視しました（起動: {launches}）。</translation>
    </message>
    <message>
        <source>Pass a {type}.</source>
        <translation>{type} を渡してください。</translation>
    </message>
    <message>
        <source>Pass pyopencl.LocalMemory(bytes), with the bytes that one work-group needs.</source>
        <translation>1 つのワークグループに必要なバイト数を指定して、pyopencl.LocalMemory(bytes) を渡してください。</translation>
    </message>
    <message>
        <source>Create the queue with properties=pyopencl.command_queue_properties.PROFILING_ENABLE.</source>
        <translation>properties=pyopencl.command_queue_properties.PROFILING_ENABLE を指定してキューを作成してください。</translation>
    </message>
    <message>
        <source>The program&apos;s last error was: {text}</source>
        <translation>プログラムの最後のエラー: {text}</translation>
    </message>
    <message>
        <source>Launches of {kernel} that kept the old kernel, as the new sizes do not scale to theirs: {count}.</source>
        <translation>新しいサイズを比例させられないため、元のカーネルのままだった {kernel} の起動: {count}。</translation>
    </message>
    <message>
        <source>Choose a group size that divides every launch.</source>
        <translation>どの起動のサイズも割り切れるグループサイズを選んでください。</translation>
    </message>
    <message>
        <source>Launches of {kernel} that kept the old kernel, as the new one failed with {name}: {count}.</source>
        <translation>新しいカーネルが {name} で失敗したため、元のカーネルのままだった {kernel} の起動: {count}。</translation>
    </message>
    <message>
        <source>Keep the kernel&apos;s arguments as they are.</source>
        <translation>カーネルの引数は変更しないでください。</translation>
    </message>
    <message>
        <source>With the replacement, the program reads other data from the device: {after} reads in place of {before}, or reads of other sizes.</source>
        <translation>差し替え後、プログラムがデバイスから読むデータが変わりました。読み取りが {before} 回ではなく {after} 回であるか、サイズが異なります。</translation>
    </message>
    <message>
        <source>That is in the program&apos;s read number {read}, against its run with its own kernel.</source>
        <translation>これはプログラムの {read} 回目の読み取りを、元のカーネルでの実行と比べたものです。</translation>
    </message>
    <message>
        <source>The results cannot be compared, because they differ between two runs of the unchanged program.</source>
        <translation>変更していないプログラムでも 2 回の実行で結果が異なるため、結果を比較できません。</translation>
    </message>
    <message>
        <source>Give its random numbers a fixed seed.</source>
        <translation>乱数のシードを固定してください。</translation>
    </message>
    <message>
        <source>The results cannot be compared, because the program reads or maps no buffer or image.</source>
        <translation>プログラムがバッファーやイメージを読み取りもマップもしないため、結果を比較できません。</translation>
    </message>
    <message>
        <source>Some results were not compared: the program reads more than 1 GiB, in a callback, or while a user event is unset.</source>
        <translation>一部の結果は比較されていません。プログラムの読み取りが 1 GiB を超えるか、コールバック内か、ユーザーイベントが未設定の間に行われています。</translation>
    </message>
    <message>
        <source>Some results were not compared: the program also gets data through shared memory or OpenGL.</source>
        <translation>一部の結果は比較されていません。プログラムは共有メモリまたは OpenGL を通じてもデータを受け取っています。</translation>
    </message>
    <message>
        <source>Reads by the host that were not checked for unwritten memory: {count}.</source>
        <translation>未書き込みのメモリの検査を行えなかったホストの読み出し: {count} 回。</translation>
    </message>
    <message>
        <source>A read in a callback, or while a user event is unset, cannot be checked.</source>
        <translation>コールバック内の読み出しや、ユーザーイベントが未設定の間の読み出しは検査できません。</translation>
    </message>
    <message>
        <source>The comparison proves nothing about {kernel}: the program reads none of its results, or only NaN and infinity.</source>
        <translation>この比較では {kernel} について何も分かりません。プログラムはその結果を読み出していないか、NaN と無限大だけを読み出しています。</translation>
    </message>
    <message>
        <source>Run the program with inputs for which it reads numbers that this kernel has computed.</source>
        <translation>このカーネルが計算した数値をプログラムが読み出すような入力で実行してください。</translation>
    </message>
    <message>
        <source>Some results were not compared, because the recording ends early.</source>
        <translation>記録が途中で終わっているため、一部の結果は比較されていません。</translation>
    </message>
    <message>
        <source>The comparison proves little: over nine tenths of the expected values of {buffers} are NaN or infinite.</source>
        <translation>この比較ではほとんど何も確かめられません。{buffers} の期待値の 9 割超が NaN または無限大です。</translation>
    </message>
    <message>
        <source>Choose inputs for which the results are numbers, and make an output no larger than what is written.</source>
        <translation>結果が数値になる入力を選び、出力は書き込む範囲より大きくしないでください。</translation>
    </message>
    <message>
        <source>The driver does not accept {name} (error {error}).</source>
        <translation>ドライバが {name} を受け付けません (エラー {error})。</translation>
    </message>
    <message>
        <source>A binary fits only the device and the driver that made it, and SPIR-V only a driver that knows its version. Compile it again from its source.</source>
        <translation>バイナリは作成元のデバイスとドライバでのみ、SPIR-V はそのバージョンに対応するドライバでのみ使えます。ソースからコンパイルし直してください。</translation>
    </message>
    <message>
        <source>A driver&apos;s binary may be native code, so it is loaded only when you run it.</source>
        <translation>ドライバのバイナリはネイティブコードの場合があるため、実行するときにだけ読み込みます。</translation>
    </message>
    <message>
        <source>This program is not OpenCL C, so its kernels can be run and timed, but not looked into.</source>
        <translation>このプログラムは OpenCL C ではないため、カーネルの実行と計測はできますが、中は調べられません。</translation>
    </message>
    <message>
        <source>This driver does not compile C++ for OpenCL, and llvm-spirv, which would turn it into SPIR-V, is not installed.</source>
        <translation>このドライバは C++ for OpenCL をコンパイルできず、SPIR-V に変換するための llvm-spirv もインストールされていません。</translation>
    </message>
    <message>
        <source>Install Clang and llvm-spirv of the same version, such as Debian&apos;s clang-15 and llvm-spirv-15.</source>
        <translation>同じバージョンの Clang と llvm-spirv (Debian の clang-15 と llvm-spirv-15 など) をインストールしてください。</translation>
    </message>
    <message>
        <source>{name} needs a driver that takes SPIR-V, and that of {device} does not.</source>
        <translation>{name} には SPIR-V 対応のドライバが必要ですが、{device} のドライバは対応していません。</translation>
    </message>
    <message>
        <source>Intel&apos;s drivers do, and PoCL if it was built with SPIR-V.</source>
        <translation>Intel のドライバと、SPIR-V を有効にしてビルドした PoCL は対応しています。</translation>
    </message>
    <message>
        <source>The driver does not tell the arguments of {kernel}, which comes from a binary.</source>
        <translation>{kernel} はバイナリ由来のカーネルで、ドライバがその引数の情報を返しません。</translation>
    </message>
    <message>
        <source>Declare the kernel, without a body, in a file of its own, and list both in the experiment: source = [&apos;program.bin&apos;, &apos;kernels.cl&apos;]</source>
        <translation>別のファイルでカーネルを本体なしで宣言し、実験に両方を指定してください: source = [&apos;program.bin&apos;, &apos;kernels.cl&apos;]</translation>
    </message>
    <message>
        <source>{kernel} writes {buffer} here, depending on “{condition}”.</source>
        <translation>{kernel} は、「{condition}」に応じてここで {buffer} に書き込みます。</translation>
    </message>
    <message>
        <source>{name}, which decides whether {kernel} writes {buffer}, gets its value here.</source>
        <translation>{kernel} が {buffer} に書き込むかどうかを決める {name} の値は、ここで設定されます。</translation>
    </message>
    <message>
        <source>In launch {launch}, the buffer “{buffer}” is the argument “{argument}” of {kernel}.</source>
        <translation>起動 {launch} では、バッファ「{buffer}」は {kernel} の引数「{argument}」です。</translation>
    </message>
    <message>
        <source>The results were right on this device, but only by luck: Check has found a fault that another device would show.</source>
        <translation>このデバイスで結果が正しかったのは偶然です。別のデバイスでは表面化する不具合がチェックで見つかりました。</translation>
    </message>
    <message>
        <source>See what Check says above.</source>
        <translation>上に表示されたチェックの結果を見てください。</translation>
    </message>
    <message>
        <source>The roof is the time that the least work would take at the device&apos;s peak speeds. Data that fits a cache can beat it.</source>
        <translation>ルーフとは、必要最小限の処理をデバイスのピーク性能で行った場合の時間です。データがキャッシュに収まると、これより速くなることがあります。</translation>
    </message>
    <message>
        <source>The results are right, but the program never launches the kernel {name}.</source>
        <translation>結果は正しいのですが、プログラムがカーネル {name} を一度も起動していません。</translation>
    </message>
    <message>
        <source>The task is to have the device compute them.</source>
        <translation>結果をデバイスに計算させることが課題です。</translation>
    </message>
    <message>
        <source>The results are right, but do not come from the device: they stay right when {name} does nothing.</source>
        <translation>結果は正しいのですが、デバイスで計算されたものではありません。{name} が何もしなくても正しいままです。</translation>
    </message>
    <message>
        <source>Output what you read back from the kernel&apos;s buffer.</source>
        <translation>カーネルのバッファから読み出した値を出力してください。</translation>
    </message>
    <message>
        <source>{lesson}: “{text}” is judged by the answer&apos;s text, which is easily fooled.</source>
        <translation>{lesson}: 「{text}」は解答の文面で判定されるため、簡単にごまかせます。</translation>
    </message>
    <message>
        <source>{lesson}: the reference, which students can read, passes as an answer.</source>
        <translation>{lesson}: 学生が読めるリファレンスが、解答として合格してしまいます。</translation>
    </message>
    <message>
        <source>{kernel} reads the image {image}, which nothing has written since it was created.</source>
        <translation>{kernel} が、作成後に一度も書き込まれていないイメージ {image} を読み出しています。</translation>
    </message>
    <message>
        <source>Fill the image first, or let a kernel write it.</source>
        <translation>先にイメージを値で埋めるか、カーネルで書き込んでください。</translation>
    </message>
    <message>
        <source>{kernel} reads the image {image}, of which only a part has been written. Check cannot tell whether it keeps to that part.</source>
        <translation>{kernel} が、一部しか書き込まれていないイメージ {image} を読み出しています。読み出しがその範囲内かどうかは、チェックでは判断できません。</translation>
    </message>
    <message>
        <source>Fill the image when it is created.</source>
        <translation>イメージは作成時に値で埋めてください。</translation>
    </message>
    <message>
        <source>{kernel} cannot be captured: its program was linked from binaries, has specialisation constants, or is built into the device.</source>
        <translation>{kernel} はキャプチャできません。そのプログラムが、バイナリからリンクされているか、特殊化定数を持つか、デバイスに組み込まれています。</translation>
    </message>
    <message>
        <source>The results are the same, but some launches still ran the old kernel.</source>
        <translation>結果は同じですが、一部の起動では古いカーネルが実行されたままです。</translation>
    </message>
    <message>
        <source>No race and no bad access was found.</source>
        <translation>データ競合も不正なアクセスも見つかりませんでした。</translation>
    </message>
    <message>
        <source>Your kernels take {time:time} at best, and so reach {share} % of this device&apos;s roof. Marks begin above the starter&apos;s {starter} %, and are full at {full} %.</source>
        <translation>カーネルの最短時間は {time:time} で、このデバイスのルーフの {share} % に達します。得点はひな形の {starter} % を超えた分から付き、{full} % で満点になります。</translation>
    </message>
    <message>
        <source>Restate it with “when” or “like”, and set format = 2. The teacher&apos;s guide says how.</source>
        <translation>「when」または「like」で書き直し、format = 2 にしてください。方法は教員向けガイドにあります。</translation>
    </message>
    <message>
        <source>Give the reference another launch or other arguments, or add a goal or a rule that it fails.</source>
        <translation>リファレンスの起動設定や引数を変えるか、リファレンスが満たせない目標またはルールを追加してください。</translation>
    </message>
    <message>
        <source>The times of this recording include the checks&apos; waits. The host&apos;s reads of shared virtual memory, or of a buffer that is mapped for writing too, are not seen.</source>
        <translation>この記録の時間には検査の待ち時間が含まれます。ホストによる共有仮想メモリの読み取りと、書き込み用にもマップされたバッファの読み取りは検査されません。</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>The language changes when CL Workbench starts again.</source>
        <translation>言語は、CL Workbench を再起動すると切り替わります。</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>今すぐ再起動</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>後で</translation>
    </message>
    <message>
        <source>A language model made this translation. If it is unclear, rely on the English text.</source>
        <translation>この翻訳は言語モデルによるものです。不明確な箇所は英語版が優先します。</translation>
    </message>
</context>
<context>
    <name>RooflinePanel</name>
    <message>
        <source>Roofline chart</source>
        <translation>ルーフライン図</translation>
    </message>
    <message>
        <source>Measure Peaks</source>
        <translation>ピーク性能を測定</translation>
    </message>
    <message>
        <source>Operations per byte</source>
        <translation>1 バイトあたりの演算数</translation>
    </message>
    <message>
        <source>Gop/s</source>
        <translation>Gop/s</translation>
    </message>
    <message>
        <source>The experiment has changed since it ran. Press F5 to run it again.</source>
        <translation>実行後に実験が変更されました。F5 キーで再実行してください。</translation>
    </message>
    <message>
        <source>%1 at %L2 op/byte, by events; %3.</source>
        <translation>%L2 op/byte で %1 (イベント計測)、%3。</translation>
    </message>
    <message>
        <source>op/s</source>
        <translation>op/s</translation>
    </message>
    <message>
        <source>%L1 % of the arithmetic peak.</source>
        <translation>ピーク演算性能の %L1 %。</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>ルーフ</translation>
    </message>
    <message>
        <source>B/s</source>
        <translation>B/s</translation>
    </message>
    <message>
        <source>Count Work</source>
        <translation>処理量をカウント</translation>
    </message>
    <message>
        <source>Roofline summary</source>
        <translation>ルーフラインの要約</translation>
    </message>
    <message>
        <source>Measure this device&apos;s peaks to draw the roofline.</source>
        <translation>ルーフラインを描くには、このデバイスのピーク性能を測定してください。</translation>
    </message>
    <message>
        <source>Press F5 to run the kernel. Its position on the roofline chart will show here.</source>
        <translation>F5 キーでカーネルを実行すると、ルーフライン図上の位置がここに表示されます。</translation>
    </message>
    <message>
        <source>This run does no arithmetic or uses no global memory, so it cannot be plotted.</source>
        <translation>この実行は演算を行わないか、グローバルメモリを使わないため、図に表示できません。</translation>
    </message>
    <message>
        <source>The experiment&apos;s byte count or operation count is missing. Press Count Work to find them.</source>
        <translation>実験にバイト数または演算数がありません。「処理量をカウント」を押すと求められます。</translation>
    </message>
    <message>
        <source>%L1 % of the memory bandwidth limit: some data comes from caches.</source>
        <translation>メモリ帯域幅による上限の %L1 % (一部はキャッシュから供給)。</translation>
    </message>
    <message>
        <source>%L1 % of the memory bandwidth limit.</source>
        <translation>メモリ帯域幅による上限の %L1 %。</translation>
    </message>
    <message>
        <source>Memory: %1</source>
        <translation>メモリ: %1</translation>
    </message>
    <message>
        <source>Arithmetic: %1</source>
        <translation>演算: %1</translation>
    </message>
</context>
<context>
    <name>Strategies</name>
    <message>
        <source>The loop over samples is inside the kernel, whose shape suits the device.</source>
        <translation>サンプルのループがカーネルの中にあり、カーネルの構成をデバイスに合わせます。</translation>
    </message>
    <message>
        <source>The host alone</source>
        <translation>ホストのみ</translation>
    </message>
    <message>
        <source>Products, copying the weights</source>
        <translation>行列積 (重みを毎回コピー)</translation>
    </message>
    <message>
        <source>Products, resident weights</source>
        <translation>行列積 (重みは常駐)</translation>
    </message>
    <message>
        <source>Products, shared memory</source>
        <translation>行列積 (共有仮想メモリ)</translation>
    </message>
    <message>
        <source>Inputs and outputs are in shared virtual memory, so nothing is copied. Each product is still launched and waited for.</source>
        <translation>入出力を共有仮想メモリに置くので、コピーはありません。行列積ごとの起動と待機は残ります。</translation>
    </message>
    <message>
        <source>Many streams</source>
        <translation>複数ストリーム</translation>
    </message>
    <message>
        <source>One stream occupies one compute unit. This decodes enough copies to fill them all.</source>
        <translation>1 ストリームは 1 つの演算ユニットを使います。すべてのユニットが埋まる数のコピーをデコードします。</translation>
    </message>
    <message>
        <source>Portable kernel</source>
        <translation>汎用カーネル</translation>
    </message>
    <message>
        <source>The plain kernel, which runs on any device.</source>
        <translation>どのデバイスでも動く、素朴なカーネルです。</translation>
    </message>
    <message>
        <source>16-bit weights</source>
        <translation>16 ビットの重み</translation>
    </message>
    <message>
        <source>Weights in registers</source>
        <translation>重みをレジスタに保持</translation>
    </message>
    <message>
        <source>Many frames per launch</source>
        <translation>1 起動で複数フレーム</translation>
    </message>
    <message>
        <source>Only the matrix products are on the device. Each sends its weights and its input, and waits for its output: four round trips per sample.</source>
        <translation>行列積だけをデバイスで実行します。毎回重みと入力を送って出力を待つので、1 サンプルにつき 4 往復します。</translation>
    </message>
    <message>
        <source>The weights are sent once. The four round trips per sample remain.</source>
        <translation>重みは 1 回だけ送ります。1 サンプルにつき 4 往復する点は変わりません。</translation>
    </message>
    <message>
        <source>One launch per sample</source>
        <translation>1 サンプルに 1 起動</translation>
    </message>
    <message>
        <source>The whole network is one kernel. The host still picks each sample, so there is one round trip per sample.</source>
        <translation>ネットワーク全体が 1 つのカーネルです。サンプリングはホストで行うので、1 サンプルにつき 1 往復します。</translation>
    </message>
    <message>
        <source>C++ with SIMD on one core, and no OpenCL. It is the reference for the others.</source>
        <translation>1 コアで SIMD を使う C++ です。OpenCL は使いません。ほかの方式の基準になります。</translation>
    </message>
    <message>
        <source>The same as the default: the large matrices are stored in half precision, so a sample reads half the bytes.</source>
        <translation>既定と同じです。大きな行列を半精度で保存するので、1 サンプルあたりに読むバイト数が半分になります。</translation>
    </message>
    <message>
        <source>The kernel for NVIDIA&apos;s tensor cores, which holds the weights in registers. On other devices it is slow.</source>
        <translation>NVIDIA のテンソルコア向けのカーネルで、重みをレジスターに保持します。ほかのデバイスでは低速です。</translation>
    </message>
    <message>
        <source>32-bit weights</source>
        <translation>32 ビットの重み</translation>
    </message>
    <message>
        <source>The weights keep their full precision, so a sample reads twice the bytes.</source>
        <translation>重みの精度をそのまま保つので、1 サンプルあたりに読むバイト数が 2 倍になります。</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>The program builds.</source>
        <translation>プログラムのビルドに成功しました。</translation>
    </message>
    <message>
        <source>The driver gives no binary for this program.</source>
        <translation>ドライバはこのプログラムのバイナリを提供しません。</translation>
    </message>
    <message>
        <source>Show each kernel&apos;s memory and registers, and time loading the binary</source>
        <translation>各カーネルのメモリとレジスタを表示し、バイナリのロード時間を測定します</translation>
    </message>
    <message>
        <source>Also show the PTX or assembly</source>
        <translation>PTX またはアセンブリも表示します</translation>
    </message>
    <message>
        <source>Also save the driver&apos;s binary</source>
        <translation>ドライバのバイナリも保存します</translation>
    </message>
    <message>
        <source>Build a program, and show its errors and kernels</source>
        <translation>プログラムをビルドし、エラーとカーネルを表示します</translation>
    </message>
    <message>
        <source>global memory: %1 read, %2 written</source>
        <translation>グローバルメモリ: 読み出し %1、書き込み %2</translation>
    </message>
    <message>
        <source>arithmetic: %1 on floats, %2 on integers</source>
        <translation>演算: 浮動小数点 %1、整数 %2</translation>
    </message>
    <message>
        <source>op</source>
        <translation>op</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>カウント中…</translation>
    </message>
    <message>
        <source>Device %1: %2</source>
        <translation>デバイス %1: %2</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3.</source>
        <translation>%1 には %2〜%3 の数値を指定してください。</translation>
    </message>
    <message>
        <source>%1 takes NAME=VALUE, not “%2”.</source>
        <translation>%1 には「%2」ではなく NAME=VALUE の形で指定してください。</translation>
    </message>
    <message>
        <source>%1  %2  (%3; compute units: %4; memory: %5)</source>
        <translation>%1  %2  (%3、演算ユニット: %4、メモリ: %5)</translation>
    </message>
    <message>
        <source>%1  the default</source>
        <translation>%1  デフォルト</translation>
    </message>
    <message>
        <source>List the OpenCL platforms and devices</source>
        <translation>OpenCL のプラットフォームとデバイスを一覧表示します</translation>
    </message>
    <message>
        <source>Show every property</source>
        <translation>すべてのプロパティを表示します</translation>
    </message>
    <message>
        <source>There is no experiment “%1”. There are: %2.</source>
        <translation>実験「%1」はありません。選択肢: %2。</translation>
    </message>
    <message>
        <source>API experiments on %1</source>
        <translation>%1 での API 実験</translation>
    </message>
    <message>
        <source>Examining this machine</source>
        <translation>このマシンを診断中</translation>
    </message>
    <message>
        <source>Find out why OpenCL does not work, and what to do about it</source>
        <translation>OpenCL が動かない理由と対処法を調べます</translation>
    </message>
    <message>
        <source>Save the report as .md, .html or .json</source>
        <translation>レポートを .md、.html、.json のいずれかで保存します</translation>
    </message>
    <message>
        <source>Name this machine in the report</source>
        <translation>レポートでのこのマシンの名前</translation>
    </message>
    <message>
        <source>Show a .json report, or a folder of them as a table</source>
        <translation>.json レポートを表示します (フォルダなら一覧表)</translation>
    </message>
    <message>
        <source>Show what differs from this .json report</source>
        <translation>この .json レポートとの違いを表示します</translation>
    </message>
    <message>
        <source>Reading: %1 %</source>
        <translation>読み込み中: %1 %</translation>
    </message>
    <message>
        <source>%1: %2 commands</source>
        <translation>%1: コマンド %2 個</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>--out is for a folder of kernel captures, and %1 is a file.</source>
        <translation>--out はカーネルキャプチャのフォルダ用ですが、%1 はファイルです。</translation>
    </message>
    <message>
        <source>Name a folder for the experiments with --out.</source>
        <translation>実験の保存先フォルダを --out で指定してください。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Give either --clhpp or --pyopencl, with a folder.</source>
        <translation>--clhpp か --pyopencl のどちらかを、フォルダとともに指定してください。</translation>
    </message>
    <message>
        <source>Saved the program in %1. To run it there:</source>
        <translation>プログラムを %1 に保存しました。そのフォルダでの実行方法:</translation>
    </message>
    <message>
        <source>A trace, or a folder of the Intercept Layer&apos;s captures</source>
        <translation>トレース、または Intercept Layer のキャプチャのフォルダ</translation>
    </message>
    <message>
        <source>Where the experiments go</source>
        <translation>実験の保存先</translation>
    </message>
    <message>
        <source>As C++ with OpenCL-CLHPP and CMake</source>
        <translation>OpenCL-CLHPP と CMake を使う C++ として</translation>
    </message>
    <message>
        <source>As a Python script with PyOpenCL</source>
        <translation>PyOpenCL を使う Python スクリプトとして</translation>
    </message>
    <message>
        <source>The experiment has several steps. Name the kernel of one with --kernel to change its sizes.</source>
        <translation>実験に複数のステップがあります。サイズを変更するステップのカーネルを --kernel で指定してください。</translation>
    </message>
    <message>
        <source>A kernel (.cl) or an experiment (.clwb)</source>
        <translation>カーネル (.cl) または実験 (.clwb)</translation>
    </message>
    <message>
        <source>Options for the compiler, added to the experiment&apos;s</source>
        <translation>コンパイラオプション (実験のオプションに追加)</translation>
    </message>
    <message>
        <source>A parameter: a name in expressions, and a -D macro</source>
        <translation>パラメータ (式の中の名前と -D マクロになります)</translation>
    </message>
    <message>
        <source>The kernel to run; by default the first</source>
        <translation>実行するカーネル (デフォルトは最初のもの)</translation>
    </message>
    <message>
        <source>The global size</source>
        <translation>グローバルサイズ</translation>
    </message>
    <message>
        <source>The local size, or auto</source>
        <translation>ローカルサイズ、または auto</translation>
    </message>
    <message>
        <source>A value, COUNT[:FILL], WxH[:FILL] or @PATH</source>
        <translation>値、COUNT[:FILL]、WxH[:FILL]、または @PATH</translation>
    </message>
    <message>
        <source>A file with what a buffer should hold afterwards</source>
        <translation>実行後のバッファの期待値を収めたファイル</translation>
    </message>
    <message>
        <source>Timed runs after the warm-up; by default 3 to 50</source>
        <translation>ウォームアップ後の計測回数 (デフォルトは 3〜50)</translation>
    </message>
    <message>
        <source>The time limit of each launch; by default 10</source>
        <translation>起動ごとの制限時間 (デフォルトは 10)</translation>
    </message>
    <message>
        <source>There is no argument “%1”. There are: %2.</source>
        <translation>引数「%1」はありません。選択肢: %2。</translation>
    </message>
    <message>
        <source>Give a code such as -54, a name, or a program&apos;s output; or else --file, or - for standard input.</source>
        <translation>-54 などのコード、名前、またはプログラムの出力を指定してください。--file や、標準入力を表す - も使えます。</translation>
    </message>
    <message>
        <source>Explain an error code, or another program&apos;s error output or build log</source>
        <translation>エラーコードや、他のプログラムのエラー出力、ビルドログを解説します</translation>
    </message>
    <message>
        <source>A number, a name or the output; - reads standard input</source>
        <translation>番号、名前、または出力 (- は標準入力)</translation>
    </message>
    <message>
        <source>Read the output from a file</source>
        <translation>出力をファイルから読み込みます</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>Cannot read standard input: %1</source>
        <translation>標準入力を読み込めません: %1</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>標準出力に書き込めません: %1</translation>
    </message>
    <message>
        <source>Encoding: %1 %</source>
        <translation>エンコード中: %1 %</translation>
    </message>
    <message>
        <source>Packets: %1, for %L2 s of speech. They decode only with the same codebooks.</source>
        <translation>パケット数: %1 (音声 %L2 秒分)。デコードには同じコードブックが必要です。</translation>
    </message>
    <message>
        <source>Decoding: %1 %</source>
        <translation>デコード中: %1 %</translation>
    </message>
    <message>
        <source>Raw floats, or FreeDV&apos;s 4stage_direct_split_vq.c; by default the bundled ones</source>
        <translation>生の float 列、または FreeDV の 4stage_direct_split_vq.c (デフォルトは同梱のもの)</translation>
    </message>
    <message>
        <source>Encode speech at 1733 bit/s</source>
        <translation>音声を 1733 bit/s でエンコードします</translation>
    </message>
    <message>
        <source>Sound of any rate; - reads raw 16-bit mono samples at 16 kHz</source>
        <translation>任意のサンプリングレートの音声 (- は 16 kHz、16 ビット、モノラルの生サンプルを読み込み)</translation>
    </message>
    <message>
        <source>The stream, one byte for each bit; - is standard output</source>
        <translation>1 ビットを 1 バイトで表すストリーム (- は標準出力)</translation>
    </message>
    <message>
        <source>Decode a stream to speech</source>
        <translation>ストリームを音声にデコードします</translation>
    </message>
    <message>
        <source>FreeDV&apos;s binary form or nnet_data.c; by default the bundled one</source>
        <translation>FreeDV のバイナリ形式、または nnet_data.c (デフォルトは同梱のもの)</translation>
    </message>
    <message>
        <source>One of: %1</source>
        <translation>次のいずれか: %1</translation>
    </message>
    <message>
        <source>Decode this many copies at once, to measure throughput</source>
        <translation>スループット測定のため、この数のコピーを同時にデコードします</translation>
    </message>
    <message>
        <source>Your copy of lpcnet.clwb, with its kernels</source>
        <translation>lpcnet.clwb とそのカーネルの、自分用のコピー</translation>
    </message>
    <message>
        <source>CL Workbench on the command line</source>
        <translatorcomment>This whole file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>CL Workbench のコマンドライン版</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>JSON オブジェクトを 1 つ出力します</translation>
    </message>
    <message>
        <source>Every command also takes --json, --device and --language.</source>
        <translation>どのコマンドにも --json、--device、--language を指定できます。</translation>
    </message>
    <message>
        <source>%1. See clwb --help.</source>
        <translation>%1。clwb --help を参照してください。</translation>
    </message>
    <message>
        <source>Measuring: %1</source>
        <translation>測定中: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Measure the device&apos;s arithmetic, bandwidth, transfers and launches</source>
        <translation>デバイスの演算性能、帯域幅、転送、起動を測定します</translation>
    </message>
    <message>
        <source>Also probe its warps, caches and kinds of memory</source>
        <translation>ワープ、キャッシュ、各種メモリもプローブで調べます</translation>
    </message>
    <message>
        <source>Print the probes&apos; curves too</source>
        <translation>プローブの曲線も出力します</translation>
    </message>
    <message>
        <source>advice: %1 [%2]</source>
        <translation>アドバイス: %1 [%2]</translation>
    </message>
    <message>
        <source>Save a report as .html or .md</source>
        <translation>レポートを .html または .md で保存します</translation>
    </message>
    <message>
        <source>Save every command&apos;s timestamps as CSV</source>
        <translation>全コマンドのタイムスタンプを CSV で保存します</translation>
    </message>
    <message>
        <source>One repeat: %1</source>
        <translation>反復 1 回: %1</translation>
    </message>
    <message>
        <source>The whole run: %1</source>
        <translation>実行全体: %1</translation>
    </message>
    <message>
        <source>%1 %: %2</source>
        <translation>%1 %: %2</translation>
    </message>
    <message>
        <source>The key is not in this range.</source>
        <translation>この範囲に鍵はありません。</translation>
    </message>
    <message>
        <source>Testing and timing core %1 of %2</source>
        <translation>コアをテスト・計測中 (%1/%2)</translation>
    </message>
    <message>
        <source>self-test passed, %1</source>
        <translation>セルフテスト合格、%1</translation>
    </message>
    <message>
        <source>self-test failed</source>
        <translation>セルフテスト不合格</translation>
    </message>
    <message>
        <source>Search a range of RC5-72 keys</source>
        <translation>RC5-72 の鍵を指定範囲で探索します</translation>
    </message>
    <message>
        <source>The known block</source>
        <translation>既知の平文ブロック</translation>
    </message>
    <message>
        <source>Its ciphertext</source>
        <translation>その暗号文</translation>
    </message>
    <message>
        <source>The initialisation vector of CBC; by default zero</source>
        <translation>CBC の初期化ベクトル (デフォルトは 0)</translation>
    </message>
    <message>
        <source>Self-test and time the RC5-72 cores</source>
        <translation>RC5-72 のコアをセルフテストし、計測します</translation>
    </message>
    <message>
        <source>How long to time all cores together; by default %1</source>
        <translation>全コア合計の計測時間 (デフォルトは %1)</translation>
    </message>
    <message>
        <source>Only this core</source>
        <translation>このコアのみ</translation>
    </message>
    <message>
        <source>launches: %1</source>
        <translation>起動回数: %1</translation>
    </message>
    <message>
        <source>The enqueue calls took %1 by the host&apos;s clock. That is not the kernel&apos;s time.</source>
        <translation>エンキュー呼び出しに %1 かかりました (ホスト計測)。これはカーネルの時間ではありません。</translation>
    </message>
    <message>
        <source>No step uses a buffer named “%1”.</source>
        <translation>「%1」という名前のバッファを使うステップはありません。</translation>
    </message>
    <message>
        <source>Saved %1 as %2</source>
        <translation>%1 を %2 に保存しました</translation>
    </message>
    <message>
        <source>%1 % of the work-items: %2 after %3 ms</source>
        <translation>ワークアイテムの %1 %: %2 (%3 ms)</translation>
    </message>
    <message>
        <source>No file was saved, as the experiment was not run.</source>
        <translation>実験が実行されなかったため、ファイルは保存していません。</translation>
    </message>
    <message>
        <source>Running: %1 %</source>
        <translation>実行中: %1 %</translation>
    </message>
    <message>
        <source>Saved the trace as %1</source>
        <translation>トレースを %1 に保存しました</translation>
    </message>
    <message>
        <source>No trace was saved, as the run recorded no commands.</source>
        <translation>実行でコマンドが記録されなかったため、トレースは保存していません。</translation>
    </message>
    <message>
        <source>Run a kernel or an experiment, check it and time it</source>
        <translation>カーネルまたは実験を実行し、検証と計測を行います</translation>
    </message>
    <message>
        <source>Save a buffer afterwards</source>
        <translation>実行後にバッファを保存します</translation>
    </message>
    <message>
        <source>Save a trace that Perfetto opens</source>
        <translation>Perfetto で開けるトレースを保存します</translation>
    </message>
    <message>
        <source>%1 is given twice. Put all its values into one list.</source>
        <translation>%1 が 2 回指定されています。値は 1 つのリストにまとめてください。</translation>
    </message>
    <message>
        <source>Give the values to sweep over, as in --param N=1000,10000.</source>
        <translation>--param N=1000,10000 のように、スイープする値を指定してください。</translation>
    </message>
    <message>
        <source>Point %1 of %2</source>
        <translation>測定点 %1/%2</translation>
    </message>
    <message>
        <source>Time a kernel at every combination of --param NAME=V,V,...</source>
        <translation>--param NAME=V,V,... のすべての組み合わせでカーネルを計測します</translation>
    </message>
    <message>
        <source>Run on this device too</source>
        <translation>このデバイスでも実行します</translation>
    </message>
    <message>
        <source>Compare with: reference (C++), one-unit (of a CPU device) or a CSV of your own times</source>
        <translation>比較対象: reference (C++)、one-unit (CPU デバイスの 1 ユニット)、または自分で計測した時間の CSV</translation>
    </message>
    <message>
        <source>Save the table as CSV</source>
        <translation>表を CSV で保存します</translation>
    </message>
    <message>
        <source>Save as PNG or PDF…</source>
        <translation>PNG または PDF で保存…</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>画像 (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSV で保存…</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表 (*.csv)</translation>
    </message>
    <message>
        <source>… and %L1 more characters</source>
        <translation>… ほか %L1 文字</translation>
    </message>
    <message>
        <source>The unsaved text in %1 is damaged and cannot be restored.</source>
        <translation>%1 の未保存のテキストは壊れているため、復元できません。</translation>
    </message>
    <message>
        <source>A field takes one number. Decimals follow a point.</source>
        <translation>各フィールドには数値を 1 つ入力します。小数点はピリオドです。</translation>
    </message>
    <message>
        <source>%1, at byte %2 of %3</source>
        <translation>%1、オフセット %2 (全 %3 バイト)</translation>
    </message>
    <message>
        <source>The number of its elements.</source>
        <translation>要素数。</translation>
    </message>
    <message>
        <source>Such as: normalized, repeat, linear</source>
        <translation>例: normalized, repeat, linear</translation>
    </message>
    <message>
        <source>Its %1 bytes, as hex:00ff…</source>
        <translation>%1 バイトの内容。形式は hex:00ff…</translation>
    </message>
    <message>
        <source>A number or an expression for each component.</source>
        <translation>成分ごとの数値または式。</translation>
    </message>
    <message>
        <source>A parameter: a name in expressions, and a macro in the source.</source>
        <translation>パラメータ。式の中の名前と、ソース内のマクロになります。</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Global size</source>
        <translation>グローバルサイズ</translation>
    </message>
    <message>
        <source>The number of work-items: one to three expressions.</source>
        <translation>ワークアイテムの数。1〜3 個の式で指定します。</translation>
    </message>
    <message>
        <source>Local size</source>
        <translation>ローカルサイズ</translation>
    </message>
    <message>
        <source>The size of a work-group, or auto to let the driver choose.</source>
        <translation>ワークグループのサイズ。auto にするとドライバが選びます。</translation>
    </message>
    <message>
        <source>The kernel has no such argument. Clear the field to remove it.</source>
        <translation>カーネルにこの引数はありません。フィールドを空にすると削除されます。</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>起動回数</translation>
    </message>
    <message>
        <source>How often this step is launched in one run.</source>
        <translation>1 回の実行でこのステップを起動する回数。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>カウンタ</translation>
    </message>
    <message>
        <source>A name for the number of the launch, from 0.</source>
        <translation>起動の通し番号 (0 から) に付ける名前。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>スワップ</translation>
    </message>
    <message>
        <source>Global offset</source>
        <translation>グローバルオフセット</translation>
    </message>
    <message>
        <source>Added to the global ids.</source>
        <translation>グローバル ID に加算されます。</translation>
    </message>
    <message>
        <source>The buffer that it is bound to, such as: data, or data + 1024</source>
        <translation>割り当てるバッファ。例: data、data + 1024</translation>
    </message>
    <message>
        <source>Reference kernel</source>
        <translation>リファレンスカーネル</translation>
    </message>
    <message>
        <source>A kernel that is known to be right. It gets the same sizes, and the arguments of the same names.</source>
        <translation>正しいとわかっているカーネル。同じサイズと、同じ名前の引数が渡されます。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>A value passes within absolute + relative × expected.</source>
        <translation>差が「絶対許容誤差 + 相対許容誤差 × 期待値」以内なら合格です。</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>絶対許容誤差</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>相対許容誤差</translation>
    </message>
    <message>
        <source>Expected %1</source>
        <translation>%1 の期待値</translation>
    </message>
    <message>
        <source>no file</source>
        <translation>ファイルなし</translation>
    </message>
    <message>
        <source>A file with what the buffer should hold after a run.</source>
        <translation>実行後のバッファの期待値を収めたファイル。</translation>
    </message>
    <message>
        <source>“%1” cannot name a parameter: use letters, digits and _.</source>
        <translation>「%1」はパラメータ名に使えません。英字、数字、_ を使ってください。</translation>
    </message>
    <message>
        <source>Timed runs</source>
        <translation>計測回数</translation>
    </message>
    <message>
        <source>How often the steps are timed, after one warm-up.</source>
        <translation>ウォームアップ 1 回の後に、ステップを計測する回数。</translation>
    </message>
    <message>
        <source>3 to 10</source>
        <translation>3〜10</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>ビルドオプション</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>インクルードフォルダ</translation>
    </message>
    <message>
        <source>Folders for #include, separated by semicolons.</source>
        <translation>#include の検索フォルダ。セミコロンで区切ります。</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Time limit (s)</source>
        <translation>制限時間 (秒)</translation>
    </message>
    <message>
        <source>A launch that takes longer is stopped.</source>
        <translation>これより長くかかる起動は停止されます。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>How the buffers get to the device and back.</source>
        <translation>バッファをデバイスとやり取りする方法。</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Bytes moved</source>
        <translation>読み書きバイト数</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>演算数</translation>
    </message>
    <message>
        <source>read the files</source>
        <translation>ファイルの読み込み</translation>
    </message>
    <message>
        <source>encode</source>
        <translation>エンコード</translation>
    </message>
    <message>
        <source>Kernels (.cl) and experiments (.clwb) to open</source>
        <translation>開くカーネル (.cl) と実験 (.clwb)</translation>
    </message>
    <message>
        <source>Tuner</source>
        <translation>チューナー</translation>
    </message>
    <message>
        <source>RC5-72</source>
        <translation>RC5-72</translation>
    </message>
    <message>
        <source>LPCNet</source>
        <translation>LPCNet</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>ルーフライン</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>アセンブリ</translation>
    </message>
    <message>
        <source>, line %1</source>
        <translation>、%1 行目</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>対処法</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>%1: The name must end in .md or .html.</source>
        <translation>%1: 名前の末尾は .md か .html にしてください。</translation>
    </message>
    <message>
        <source>build</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>アップロード</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>host gaps</source>
        <translation>ホスト側の空白時間</translation>
    </message>
    <message>
        <source>%1 %2 (%3 %)</source>
        <translation>%1 %2 (%3 %)</translation>
    </message>
    <message>
        <source>commands overlap for %1</source>
        <translation>コマンドのオーバーラップ %1</translation>
    </message>
    <message>
        <source>no measurable difference (%1 to %2)</source>
        <translation>有意な差なし (%1〜%2)</translation>
    </message>
    <message>
        <source>too short to compare</source>
        <translation>短すぎて比較不可</translation>
    </message>
    <message>
        <source>%1× faster (%2 to %3)</source>
        <translation>%1 倍高速 (%2〜%3)</translation>
    </message>
    <message>
        <source>%1× slower (%2 to %3)</source>
        <translation>%1 倍低速 (%2〜%3)</translation>
    </message>
    <message>
        <source>Check found no fault</source>
        <translation>チェックで問題なし</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>結果一致</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未検証</translation>
    </message>
    <message>
        <source>kernel %1 by events, one run</source>
        <translation>カーネル %1 (イベント計測、1 回)</translation>
    </message>
    <message>
        <source>kernel %1 by events, median of %2</source>
        <translation>カーネル %1 (イベント計測、%2 回の中央値)</translation>
    </message>
    <message>
        <source>B/s</source>
        <translation>B/s</translation>
    </message>
    <message>
        <source>op/s</source>
        <translation>op/s</translation>
    </message>
    <message>
        <source>write</source>
        <translation>書き込み</translation>
    </message>
    <message>
        <source>read</source>
        <translation>読み出し</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 ビット</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 ns</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 ピクセル</translation>
    </message>
    <message>
        <source>%L1 years</source>
        <translation>%L1 年</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 日 %2 時間</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Bytes and operations from the experiment</source>
        <translation>バイト数と演算数は実験の指定値</translation>
    </message>
    <message>
        <source>integer operations</source>
        <translation>整数演算</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>Cannot read %1 as sound: %2</source>
        <translation>%1 を音声として読み込めません: %2</translation>
    </message>
    <message>
        <source>Cannot convert sound from %1 Hz to %2 Hz.</source>
        <translation>音声を %1 Hz から %2 Hz に変換できません。</translation>
    </message>
    <message>
        <source>Cannot convert the sound&apos;s rate: %1</source>
        <translation>音声のサンプリングレートを変換できません: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>Its %1 bytes are not a whole number of %2, which takes %3 bytes.</source>
        <translation>サイズ %1 バイトが、%2 (%3 バイト) の整数倍ではありません。</translation>
    </message>
    <message>
        <source>Its %1 numbers do not make whole elements of %2, which takes %3 each.</source>
        <translation>数値の個数 %1 が、%2 の 1 要素分 (%3 個) の整数倍ではありません。</translation>
    </message>
    <message>
        <source>Element %1 would be %2, which the type %3 cannot hold.</source>
        <translation>要素 %1 の値 %2 は、%3 型では表せません。</translation>
    </message>
    <message>
        <source>It holds no numbers.</source>
        <translation>数値が含まれていません。</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds “%3”, which is not a plain number.</source>
        <translation>%1 行 %2 列の「%3」は、単純な数値ではありません。</translation>
    </message>
    <message>
        <source>Row %1 has %2 numbers, and the rows before have %3.</source>
        <translation>%1 行目の数値は %2 個ですが、それより前の行は %3 個です。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 は上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>Its records hold arrays of records. Save it as raw bytes, with tofile().</source>
        <translation>レコードの中にレコードの配列があります。tofile() で生のバイト列として保存してください。</translation>
    </message>
    <message>
        <source>Its type %1 has no counterpart in OpenCL.</source>
        <translation>型 %1 に対応するものが OpenCL にありません。</translation>
    </message>
    <message>
        <source>It is not a NumPy array file, as numpy.save() writes them.</source>
        <translation>numpy.save() が書き出す NumPy 配列ファイルではありません。</translation>
    </message>
    <message>
        <source>It is cut off: an array of shape %1 needs more bytes than it has.</source>
        <translation>途中で切れています。形状 %1 の配列にはバイト数が足りません。</translation>
    </message>
    <message>
        <source>Its last axis has length %1, but %2 has %3 components.</source>
        <translation>最後の軸の長さは %1 ですが、%2 の成分数は %3 です。</translation>
    </message>
    <message>
        <source>It is not a readable PNG picture: %1</source>
        <translation>PNG 画像として読み込めません: %1</translation>
    </message>
    <message>
        <source>A picture needs a size such as 640x480, and one to four numbers for each pixel.</source>
        <translation>画像には 640x480 のようなサイズと、ピクセルあたり 1〜4 個の数値が必要です。</translation>
    </message>
    <message>
        <source>%1 bytes (%2)</source>
        <translation>%1 バイト (%2)</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 バイト</translation>
    </message>
    <message>
        <source>This cause is proven.</source>
        <translation>この原因は確認済みです。</translation>
    </message>
    <message>
        <source>This cause is likely, but not proven.</source>
        <translation>この原因の可能性が高いですが、確認はできていません。</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>build failed</source>
        <translation>ビルド失敗</translation>
    </message>
    <message>
        <source>invalid launch</source>
        <translation>無効な起動</translation>
    </message>
    <message>
        <source>run failed</source>
        <translation>実行失敗</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>結果不一致</translation>
    </message>
    <message>
        <source>check failed</source>
        <translation>チェック不合格</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>クラッシュ</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>no device</source>
        <translation>デバイスなし</translation>
    </message>
    <message>
        <source>bad input</source>
        <translation>不正な入力</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>note</source>
        <translation>注記</translation>
    </message>
    <message>
        <source>all drivers together</source>
        <translation>全ドライバの併用</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>ローダ</translation>
    </message>
    <message>
        <source>Registration</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>プラットフォーム</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>no driver</source>
        <translation>ドライバなし</translation>
    </message>
    <message>
        <source>No answer: the driver ended the program (%1). %2</source>
        <translation>応答なし: ドライバがプログラムを終了させました (%1)。%2</translation>
    </message>
    <message>
        <source>Not run: this needs devices on two platforms.</source>
        <translation>未実行: 2 つのプラットフォームのデバイスが必要です。</translation>
    </message>
    <message>
        <source>the event is %1</source>
        <translation>イベントは %1</translation>
    </message>
    <message>
        <source>the result is %1</source>
        <translation>結果は %1</translation>
    </message>
    <message>
        <source>%1 by the host&apos;s clock, one run</source>
        <translation>%1 (ホスト計測、1 回)</translation>
    </message>
    <message>
        <source>%1 by the event, one run</source>
        <translation>%1 (イベント計測、1 回)</translation>
    </message>
    <message>
        <source>A context without a platform</source>
        <translation>プラットフォームを指定しないコンテキスト</translation>
    </message>
    <message>
        <source>Asking the first platform for a GPU</source>
        <translation>最初のプラットフォームに GPU を要求</translation>
    </message>
    <message>
        <source>One context for two platforms</source>
        <translation>2 つのプラットフォームに 1 つのコンテキスト</translation>
    </message>
    <message>
        <source>A context belongs to one driver, which cannot understand another&apos;s device.</source>
        <translation>コンテキストは 1 つのドライバに属し、他のドライバのデバイスは扱えません。</translation>
    </message>
    <message>
        <source>A bad list of properties</source>
        <translation>不正なプロパティリスト</translation>
    </message>
    <message>
        <source>A queue and a kernel of different contexts</source>
        <translation>コンテキストが異なるキューとカーネル</translation>
    </message>
    <message>
        <source>Two contexts share nothing, even on the same device. Make one, and pass it around.</source>
        <translation>同じデバイス上でも、コンテキスト間では何も共有されません。1 つだけ作成して使い回してください。</translation>
    </message>
    <message>
        <source>A kind of queue that the device lacks</source>
        <translation>デバイスにない種類のキュー</translation>
    </message>
    <message>
        <source>Queues on the device, and even out-of-order ones, are optional. Ask the device first.</source>
        <translation>デバイス側キューも、アウトオブオーダーキューさえもオプション機能です。先にデバイスに問い合わせてください。</translation>
    </message>
    <message>
        <source>A call that is newer than the driver</source>
        <translation>ドライバより新しい API</translation>
    </message>
    <message>
        <source>New headers declare this call, but a loader or driver from before OpenCL 2.0 lacks it. The old call works everywhere.</source>
        <translation>新しいヘッダはこの API を宣言していますが、OpenCL 2.0 より前のローダやドライバにはありません。古い API ならどこでも動きます。</translation>
    </message>
    <message>
        <source>A wait that is only enqueued</source>
        <translation>エンキューされるだけの待機</translation>
    </message>
    <message>
        <source>Devices that take turns</source>
        <translation>交互にしか動かないデバイス</translation>
    </message>
    <message>
        <source>The count and the list must agree: 0 and NULL, or that many real events.</source>
        <translation>個数とリストは一致している必要があります。0 と NULL か、その個数の有効なイベントです。</translation>
    </message>
    <message>
        <source>Using a read before it has finished</source>
        <translation>完了前の読み出し結果の使用</translation>
    </message>
    <message>
        <source>A queue keeps timestamps only if it was made with CL_QUEUE_PROFILING_ENABLE.</source>
        <translation>タイムスタンプが記録されるのは、CL_QUEUE_PROFILING_ENABLE を指定して作成したキューだけです。</translation>
    </message>
    <message>
        <source>An event has its timestamps once it is complete.</source>
        <translation>イベントのタイムスタンプは、完了してから得られます。</translation>
    </message>
    <message>
        <source>Timing the enqueue</source>
        <translation>エンキューの時間の計測</translation>
    </message>
    <message>
        <source>Timing the first launch</source>
        <translation>初回の起動の計測</translation>
    </message>
    <message>
        <source>Many drivers finish compiling, and move buffers, at the first launch. Warm up, then take the median of several runs.</source>
        <translation>多くのドライバは、初回の起動時にコンパイルの仕上げやバッファの転送を行います。ウォームアップしてから、複数回の中央値を取ってください。</translation>
    </message>
    <message>
        <source>A round trip for every step</source>
        <translation>ステップごとのホストとの往復</translation>
    </message>
    <message>
        <source>Each copy and each wait costs more than a small kernel does. This is the usual reason why a GPU is slower than plain CPU code.</source>
        <translation>コピーや待機は、1 回ごとに小さなカーネルより時間がかかります。GPU が普通の CPU コードより遅くなる典型的な理由です。</translation>
    </message>
    <message>
        <source>The mistake</source>
        <translation>誤った例</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>修正後</translation>
    </message>
    <message>
        <source>does not work</source>
        <translation>動作しない</translation>
    </message>
    <message>
        <source>works</source>
        <translation>動作する</translation>
    </message>
    <message>
        <source>works, with faults</source>
        <translation>動作する (問題あり)</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s kernel module</source>
        <translation>NVIDIA のカーネルモジュール</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>使用可能</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Loader&apos;s file</source>
        <translation>ローダのファイル</translation>
    </message>
    <message>
        <source>names no driver</source>
        <translation>ドライバの指定なし</translation>
    </message>
    <message>
        <source>%1 (not read)</source>
        <translation>%1 (読み込み対象外)</translation>
    </message>
    <message>
        <source>works; %1, driver %2</source>
        <translation>動作する (%1、ドライバ %2)</translation>
    </message>
    <message>
        <source>Driver and device</source>
        <translation>ドライバとデバイス</translation>
    </message>
    <message>
        <source>BROKEN</source>
        <translation>異常</translation>
    </message>
    <message>
        <source>OpenCL does not work: no device can be used. Faults found: %1.</source>
        <translation>OpenCL は動作しません。使用できるデバイスがありません。見つかった問題: %1 件。</translation>
    </message>
    <message>
        <source>OpenCL works, and nothing is wrong. Working devices: %1.</source>
        <translation>OpenCL は動作しており、問題はありません。動作するデバイス: %1 台。</translation>
    </message>
    <message>
        <source>Something is wrong. Working devices: %1. Faults found: %2.</source>
        <translation>問題があります。動作するデバイス: %1 台。見つかった問題: %2 件。</translation>
    </message>
    <message>
        <source>What</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>User and host</source>
        <translation>ユーザーとホスト</translation>
    </message>
    <message>
        <source>The machine</source>
        <translation>マシンの構成</translation>
    </message>
    <message>
        <source>OpenCL report</source>
        <translation>OpenCL レポート</translation>
    </message>
    <message>
        <source>OpenCL report: %1</source>
        <translation>OpenCL レポート: %1</translation>
    </message>
    <message>
        <source>Made by CL Workbench</source>
        <translation>CL Workbench で作成</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>所見</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 と %2</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>相違点</translation>
    </message>
    <message>
        <source>Found only on %1</source>
        <translation>%1 だけの所見</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Working devices</source>
        <translation>動作するデバイス</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>ドライバ</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>OpenCL works on %1 of %2 machines</source>
        <translation>%2 台中 %1 台のマシンで OpenCL が動作します</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外したファイル</translation>
    </message>
    <message>
        <source>The text has more than the limit of %L1 characters. Paste the part around the first error.</source>
        <translation>テキストが上限の %L1 文字を超えています。最初のエラーの前後を貼り付けてください。</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%2 が返した %1</translation>
    </message>
    <message>
        <source>Returned by</source>
        <translation>このエラーを返す API</translation>
    </message>
    <message>
        <source>Usual causes, the likeliest first</source>
        <translation>よくある原因 (可能性の高い順)</translation>
    </message>
    <message>
        <source>A workload chooses its own sizes, so they cannot be searched.</source>
        <translation>ワークロードはサイズを自身で決めるため、サイズの探索はできません。</translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation>引数 %1</translation>
    </message>
    <message>
        <source>%1, captured</source>
        <translation>%1 (キャプチャ)</translation>
    </message>
    <message>
        <source>worksizes.txt must have three lines: global size, local size and offset.</source>
        <translation>worksizes.txt には、グローバルサイズ、ローカルサイズ、オフセットの 3 行が必要です。</translation>
    </message>
    <message>
        <source>An experiment cannot supply a %1.</source>
        <translation>実験からは %1 を渡せません。</translation>
    </message>
    <message>
        <source>The capture has %1 bytes for it, and its type takes %2 on this device.</source>
        <translation>キャプチャでは %1 バイトですが、このデバイスではこの型は %2 バイトです。</translation>
    </message>
    <message>
        <source>The folder Pre has no file with its contents.</source>
        <translation>Pre フォルダに、その内容のファイルがありません。</translation>
    </message>
    <message>
        <source>It points into the middle of an element of %1.</source>
        <translation>%1 の要素の途中を指しています。</translation>
    </message>
    <message>
        <source>Image_MetaData_%1.txt does not describe an image.</source>
        <translation>Image_MetaData_%1.txt はイメージの記述になっていません。</translation>
    </message>
    <message>
        <source>An image must be R, RG, RGBA or BGRA, with channels of 8, 16 or 32 bits.</source>
        <translation>イメージは R、RG、RGBA、BGRA のいずれかで、チャネルは 8、16、32 ビットのいずれかである必要があります。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 は空です。</translation>
    </message>
    <message>
        <source>%1 does not have the size of its image.</source>
        <translation>%1 のサイズがイメージと一致しません。</translation>
    </message>
    <message>
        <source>%1 holds no kernel capture, which is a folder with worksizes.txt. Record one with cliloader --capture-kernel NAME.</source>
        <translation>%1 にカーネルキャプチャ (worksizes.txt を含むフォルダ) がありません。cliloader --capture-kernel NAME で記録してください。</translation>
    </message>
    <message>
        <source>Line %1: an event is longer than the limit of 16 MiB.</source>
        <translation>%1 行目: イベントが上限の 16 MiB を超えています。</translation>
    </message>
    <message>
        <source>It is not a trace in Chrome&apos;s JSON format, which begins with [ or {.</source>
        <translation>Chrome の JSON 形式のトレース ([ または { で始まる) ではありません。</translation>
    </message>
    <message>
        <source>It cannot be read: %1</source>
        <translation>読み込めません: %1</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another folder, or replace it with --force.</source>
        <translation>%1 はすでに存在します。別のフォルダを選ぶか、--force で置き換えてください。</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>フォルダ %1 を作成できません。</translation>
    </message>
    <message>
        <source>Host: enqueue calls</source>
        <translation>ホスト: エンキュー呼び出し</translation>
    </message>
    <message>
        <source>Queue %1</source>
        <translation>キュー %1</translation>
    </message>
    <message>
        <source>It holds no OpenCL commands of the Intercept Layer or of CL Workbench.</source>
        <translation>Intercept Layer や CL Workbench が記録した OpenCL コマンドが含まれていません。</translation>
    </message>
    <message>
        <source>Its metadata is missing or damaged.</source>
        <translation>メタデータがないか、壊れています。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 different names.</source>
        <translation>名前の種類が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 queues.</source>
        <translation>キューの数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>All queues</source>
        <translation>すべてのキュー</translation>
    </message>
    <message>
        <source>Queue %1, out of order</source>
        <translation>キュー %1 (アウトオブオーダー)</translation>
    </message>
    <message>
        <source>unknown device</source>
        <translation>不明なデバイス</translation>
    </message>
    <message>
        <source>a number does not fit in 64 bits</source>
        <translation>数値が 64 ビットに収まりません</translation>
    </message>
    <message>
        <source>a shift cannot be negative</source>
        <translation>シフト量は負にできません</translation>
    </message>
    <message>
        <source>%1 needs whole numbers</source>
        <translation>%1 には整数が必要です</translation>
    </message>
    <message>
        <source>the power has no finite value</source>
        <translation>べき乗の結果が有限の値になりません</translation>
    </message>
    <message>
        <source>%1(%2) has no value</source>
        <translation>%1(%2) の値は定義されていません</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>0 で除算しています</translation>
    </message>
    <message>
        <source>there is no function %1 with this many arguments</source>
        <translation>この個数の引数を取る関数 %1 はありません</translation>
    </message>
    <message>
        <source>An image has 1, 2 or 4 channels of up to 32 bits, so it cannot be %1.</source>
        <translation>イメージは 32 ビット以下のチャネルを 1、2、4 個のいずれか持つため、%1 にはできません。</translation>
    </message>
    <message>
        <source>Argument %1 is bound to “%2”, and there is no such buffer.</source>
        <translation>引数 %1 に「%2」が割り当てられていますが、そのバッファはありません。</translation>
    </message>
    <message>
        <source>%1 is used both as %2 and as %3.</source>
        <translation>%1 が %2 と %3 の両方として使われています。</translation>
    </message>
    <message>
        <source>%1 depends on itself</source>
        <translation>%1 が自分自身に依存しています</translation>
    </message>
    <message>
        <source>Buffer %1</source>
        <translation>バッファ %1</translation>
    </message>
    <message>
        <source>The reference %1 has %2 elements, and %3 has %4.</source>
        <translation>リファレンス %1 の要素数は %2 ですが、%3 の要素数は %4 です。</translation>
    </message>
    <message>
        <source>random(from, to) takes two numbers, the smaller first.</source>
        <translation>random(from, to) には、2 つの数値を小さい方から指定します。</translation>
    </message>
    <message>
        <source>A fill is zero, index, random or a value</source>
        <translation>初期値は zero、index、random、または値で指定します</translation>
    </message>
    <message>
        <source>an experiment has at most %1 parameters</source>
        <translation>実験のパラメータは %1 個までです</translation>
    </message>
    <message>
        <source>Parameter %1</source>
        <translation>パラメータ %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>a number or a text in quotes is expected</source>
        <translation>数値か、引用符で囲んだテキストが必要です</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3</source>
        <translation>%1 は %2〜%3 の数値である必要があります</translation>
    </message>
    <message>
        <source>“%1” is not known here. The keys are: %2</source>
        <translation>「%1」はここでは使えません。使えるキー: %2</translation>
    </message>
    <message>
        <source>a table is expected</source>
        <translation>テーブルが必要です</translation>
    </message>
    <message>
        <source>%1 is not defined</source>
        <translation>%1 は定義されていません</translation>
    </message>
    <message>
        <source>it has more than %1 levels of parentheses</source>
        <translation>括弧の入れ子が %1 段を超えています</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>%1 文字を超えています</translation>
    </message>
    <message>
        <source>Cannot evaluate “%1”</source>
        <translation>「%1」を評価できません</translation>
    </message>
    <message>
        <source>it is not a valid expression</source>
        <translation>正しい式ではありません</translation>
    </message>
    <message>
        <source>There is no mode “%1”. There are: %2.</source>
        <translation>モード「%1」はありません。選択肢: %2。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>オフセット</translation>
    </message>
    <message>
        <source>An image takes no offset.</source>
        <translation>イメージにはオフセットを指定できません。</translation>
    </message>
    <message>
        <source>swap takes pairs of buffers that the steps use, not “%1”.</source>
        <translation>swap には「%1」ではなく、ステップが使うバッファの組を指定してください。</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be swapped: they differ in size or type.</source>
        <translation>%1 と %2 はサイズか型が異なるため、スワップできません。</translation>
    </message>
    <message>
        <source>The reference does not write %1, so it cannot be compared.</source>
        <translation>リファレンスは %1 に書き込まないため、比較できません。</translation>
    </message>
    <message>
        <source>The kernel and its reference write no buffer of the same name, so nothing can be compared.</source>
        <translation>カーネルとリファレンスの両方が書き込む同名のバッファがないため、何も比較できません。</translation>
    </message>
    <message>
        <source>A run records at most %L1 commands. Use fewer repeats.</source>
        <translation>1 回の実行で記録できるコマンドは %L1 個までです。反復回数を減らしてください。</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>リファレンス</translation>
    </message>
    <message>
        <source>The program includes more than the limit of %1 files.</source>
        <translation>プログラムがインクルードするファイルが上限の %1 個を超えています。</translation>
    </message>
    <message>
        <source>The build option %1 needs a name after it.</source>
        <translation>ビルドオプション %1 の後には名前が必要です。</translation>
    </message>
    <message>
        <source>%1 takes %2 hexadecimal digits.</source>
        <translation>%1 には 16 進数 %2 桁を指定してください。</translation>
    </message>
    <message>
        <source>The type %1 cannot hold %2.</source>
        <translation>%1 型では %2 を表せません。</translation>
    </message>
    <message>
        <source>A sampler can repeat only with normalized coordinates.</source>
        <translation>サンプラで繰り返しを使えるのは、正規化座標 (normalized) の場合だけです。</translation>
    </message>
    <message>
        <source>The driver&apos;s binary holds neither PTX nor an ELF object, so it cannot be shown.</source>
        <translation>ドライバのバイナリに PTX も ELF オブジェクトも含まれていないため、表示できません。</translation>
    </message>
    <message>
        <source>Install objdump (the package binutils) or llvm-objdump to see the machine code.</source>
        <translation>機械語を見るには、objdump (binutils パッケージ) か llvm-objdump をインストールしてください。</translation>
    </message>
    <message>
        <source>No installed disassembler can read this machine code. llvm-objdump reads AMD&apos;s; for others, save the binary and use the vendor&apos;s tools.</source>
        <translation>インストール済みの逆アセンブラでは、この機械語を読めません。AMD のものは llvm-objdump で読めます。それ以外はバイナリを保存して、ベンダーのツールを使ってください。</translation>
    </message>
    <message>
        <source>%1: private memory %2, local memory %3, groups of up to %4, best in multiples of %5</source>
        <translation>%1: プライベートメモリ %2、ローカルメモリ %3、グループサイズは最大 %4 (%5 の倍数が最適)</translation>
    </message>
    <message>
        <source>%1, %2 registers, no spills</source>
        <translation>%1、レジスタ %2 個、スピルなし</translation>
    </message>
    <message>
        <source>%1, %2 registers, spills that store %3 and load %4</source>
        <translation>%1、レジスタ %2 個、スピルあり (ストア %3、ロード %4)</translation>
    </message>
    <message>
        <source>Building took %1, once, by the host&apos;s clock. The driver gives no binary that it can load again.</source>
        <translation>ビルドに %1 かかりました (ホスト計測、1 回)。ドライバは再ロードできるバイナリを提供しません。</translation>
    </message>
    <message>
        <source>Building took %1, and getting the binary of %2 another %3. Loading that took %4. Each was timed once, by the host&apos;s clock.</source>
        <translation>ビルドに %1、バイナリ (%2) の取得にさらに %3、そのロードに %4 かかりました (ホスト計測、各 1 回)。</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>µs</translation>
    </message>
    <message>
        <source>ns</source>
        <translation>ns</translation>
    </message>
    <message>
        <source>k</source>
        <comment>kilo</comment>
        <translation>k</translation>
    </message>
    <message>
        <source>M</source>
        <comment>mega</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>G</source>
        <comment>giga</comment>
        <translation>G</translation>
    </message>
    <message>
        <source>T</source>
        <comment>tera</comment>
        <translation>T</translation>
    </message>
    <message>
        <source>P</source>
        <comment>peta</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>The C++ reference is not run at this size.</source>
        <translation>このサイズでは C++ リファレンスを実行しません。</translation>
    </message>
    <message>
        <source>%1 · against the baseline: %2</source>
        <translation>%1 · ベースライン比: %2</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド数</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>データ量</translation>
    </message>
    <message>
        <source>enqueue call (host clock)</source>
        <translation>エンキュー呼び出し (ホスト計測)</translation>
    </message>
    <message>
        <source>Spent on</source>
        <translation>内訳</translation>
    </message>
    <message>
        <source>One repeat</source>
        <translation>反復 1 回</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>実行全体</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバ</translation>
    </message>
    <message>
        <source>With transfers, against the baseline</source>
        <translation>ベースライン比 (転送込み)</translation>
    </message>
    <message>
        <source>Times of one repeat, by events</source>
        <translation>反復 1 回の時間 (イベント計測)</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>時間の内訳</translation>
    </message>
    <message>
        <source>What limits it</source>
        <translation>ボトルネック</translation>
    </message>
    <message>
        <source>The experiment</source>
        <translation>実験の内容</translation>
    </message>
    <message>
        <source>The times belong in the second column, and the values in the first.</source>
        <translation>1 列目に値、2 列目に時間を入れてください。</translation>
    </message>
    <message>
        <source>A sweep has at most %L1 points.</source>
        <translation>スイープの測定点は %L1 個までです。</translation>
    </message>
    <message>
        <source>our C++ reference on one core</source>
        <translation>同梱の C++ リファレンス (1 コア)</translation>
    </message>
    <message>
        <source>the kernel on one CPU unit</source>
        <translation>CPU 1 ユニットでのカーネル</translation>
    </message>
    <message>
        <source>your own timings</source>
        <translation>自分で計測した時間</translation>
    </message>
    <message>
        <source>This baseline needs a CPU device that can be divided, such as PoCL&apos;s.</source>
        <translation>このベースラインには、PoCL などの分割可能な CPU デバイスが必要です。</translation>
    </message>
    <message>
        <source>host: %1</source>
        <translation>ホスト: %1</translation>
    </message>
    <message>
        <source>%1, with transfers</source>
        <translation>%1 (転送込み)</translation>
    </message>
    <message>
        <source>%1, kernel alone</source>
        <translation>%1 (カーネルのみ)</translation>
    </message>
    <message>
        <source>%1: still slower than %2 at the last point.</source>
        <translation>%1: 最後の測定点でも「%2」より低速です。</translation>
    </message>
    <message>
        <source>Kernel (events)</source>
        <translation>カーネル (イベント)</translation>
    </message>
    <message>
        <source>Enqueue (host)</source>
        <translation>エンキュー (ホスト)</translation>
    </message>
    <message>
        <source>With transfers</source>
        <translation>転送込み</translation>
    </message>
    <message>
        <source>%1, by the host&apos;s clock</source>
        <translation>%1 (ホスト計測)</translation>
    </message>
    <message>
        <source>Only the examples vector add, reduction and matrix multiply have a C++ reference.</source>
        <translation>C++ リファレンスがあるのは、ベクトル加算、リダクション、行列乗算のサンプルだけです。</translation>
    </message>
    <message>
        <source>%1 has no values.</source>
        <translation>%1 に値がありません。</translation>
    </message>
    <message>
        <source>The history has no run %1.</source>
        <translation>履歴に実行 %1 はありません。</translation>
    </message>
    <message>
        <source>There is no workload “%1”. There are: %2.</source>
        <translation>ワークロード「%1」はありません。選択肢: %2。</translation>
    </message>
    <message>
        <source>The stream is empty.</source>
        <translation>ストリームが空です。</translation>
    </message>
    <message>
        <source>This is a WAV file, not an LPCNet stream. Encode it first.</source>
        <translation>これは LPCNet ストリームではなく WAV ファイルです。先にエンコードしてください。</translation>
    </message>
    <message>
        <source>The byte at offset %1 is %2, but an LPCNet stream holds one byte, 0 or 1, for each bit. Packed bits and text cannot be decoded.</source>
        <translation>オフセット %1 のバイトは %2 ですが、LPCNet ストリームは 1 ビットを 0 か 1 の 1 バイトで表します。パックされたビット列やテキストはデコードできません。</translation>
    </message>
    <message>
        <source>The stream ends in a partial packet, with %1 of %2 bits. It was cut short, or is not of the 1733 bit/s mode. Its whole packets take the first %3 bytes.</source>
        <translation>ストリームがパケットの途中 (%2 ビット中 %1 ビット) で終わっています。途中で切れたか、1733 bit/s モードではありません。完全なパケットは先頭の %3 バイトです。</translation>
    </message>
    <message>
        <source>Codebooks take %L1 bytes (4 stages of 2048 entries of 18 floats), but this file has %L2.</source>
        <translation>コードブックは %L1 バイト (4 ステージ × 2048 エントリ × float 18 個) ですが、このファイルは %L2 バイトです。</translation>
    </message>
    <message>
        <source>This is text, but it defines no array of codebooks such as direct_split_vq.</source>
        <translation>テキストですが、direct_split_vq などのコードブックの配列が定義されていません。</translation>
    </message>
    <message>
        <source>These are the codebooks of FreeDV&apos;s predictive quantiser, which is not supported. Use 4stage_direct_split_vq.c, and streams made by &quot;lpcnet_enc -s&quot;.</source>
        <translation>これは FreeDV の予測量子化器のコードブックで、対応していません。4stage_direct_split_vq.c と、「lpcnet_enc -s」で作成したストリームを使ってください。</translation>
    </message>
    <message>
        <source>The codebooks must have 4 stages of 2048 entries.</source>
        <translation>コードブックには 2048 エントリのステージが 4 つ必要です。</translation>
    </message>
    <message>
        <source>The array %1 has %L2 numbers, but needs at least %L3.</source>
        <translation>配列 %1 の数値は %L2 個ですが、%L3 個以上必要です。</translation>
    </message>
    <message>
        <source>the codebooks</source>
        <translation>コードブック</translation>
    </message>
    <message>
        <source>There is no strategy “%1”. There are: %2.</source>
        <translation>方式「%1」はありません。選択肢: %2。</translation>
    </message>
    <message>
        <source>%1 is not an LPCNet experiment.</source>
        <translation>%1 は LPCNet の実験ではありません。</translation>
    </message>
    <message>
        <source>Codebooks: the bundled ones, which are not FreeDV&apos;s.</source>
        <translation>コードブック: 同梱のもの (FreeDV のものとは異なります)。</translation>
    </message>
    <message>
        <source>Codebooks: %1</source>
        <translation>コードブック: %1</translation>
    </message>
    <message>
        <source>Model: the bundled one.</source>
        <translation>モデル: 同梱のもの。</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>モデル: %1</translation>
    </message>
    <message>
        <source>%1 holds a sample that is not a finite number.</source>
        <translation>%1 に有限の数値でないサンプルがあります。</translation>
    </message>
    <message>
        <source>This is a WAV file, not raw samples. Give its name in place of &quot;-&quot;.</source>
        <translation>これは生のサンプルではなく WAV ファイルです。「-」の代わりにファイル名を指定してください。</translation>
    </message>
    <message>
        <source>Raw samples take two bytes each, but the number of bytes is odd.</source>
        <translation>生のサンプルは 1 つ 2 バイトですが、バイト数が奇数です。</translation>
    </message>
    <message>
        <source>The sound is shorter than one packet, which is 30 ms.</source>
        <translation>音声が 1 パケット (30 ms) に足りません。</translation>
    </message>
    <message>
        <source>The index list of the sparse matrix ends too early.</source>
        <translation>疎行列のインデックスリストが途中で終わっています。</translation>
    </message>
    <message>
        <source>Element %1 of the sparse matrix&apos;s index list is %2, but must be a whole number from 0 to %3.</source>
        <translation>疎行列のインデックスリストの要素 %1 は %2 ですが、0〜%3 の整数である必要があります。</translation>
    </message>
    <message>
        <source>A binary model takes %L1 bytes, but this file has %L2.</source>
        <translation>バイナリのモデルは %L1 バイトですが、このファイルは %L2 バイトです。</translation>
    </message>
    <message>
        <source>The array %1 has %L2 numbers where %L3 are expected.</source>
        <translation>配列 %1 の数値は %L2 個ですが、%L3 個必要です。</translation>
    </message>
    <message>
        <source>The gzip file is damaged or cut short.</source>
        <translation>gzip ファイルが壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>Element %1 of %2 is %3, but must be a finite number no larger than %4.</source>
        <translation>%2 の要素 %1 は %3 ですが、%4 以下の有限の数値である必要があります。</translation>
    </message>
    <message>
        <source>The file ends inside the array %1.</source>
        <translation>ファイルが配列 %1 の途中で終わっています。</translation>
    </message>
    <message>
        <source>The file defines no array named %1.</source>
        <translation>ファイルに %1 という名前の配列が定義されていません。</translation>
    </message>
    <message>
        <source>Element %1 of %2 is &quot;%3&quot;, which is not a number.</source>
        <translation>%2 の要素 %1 は「%3」で、数値ではありません。</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>Floats reach %1 GFLOP/s, at a vector width of %2.</source>
        <translation>float の演算性能は、ベクトル幅 %2 で %1 GFLOP/s に達します。</translation>
    </message>
    <message>
        <source>Global memory gives %1 GB/s, at a vector width of %2.</source>
        <translation>グローバルメモリの帯域幅は、ベクトル幅 %2 で %1 GB/s です。</translation>
    </message>
    <message>
        <source>A read takes %1 times as long at a stride of 2 words, and %2 times at a stride of 32.</source>
        <translation>読み出しの時間は、ストライド 2 ワードで %1 倍、32 ワードで %2 倍になります。</translation>
    </message>
    <message>
        <source>Local memory shows no bank conflicts.</source>
        <translation>ローカルメモリにバンクコンフリクトは見られません。</translation>
    </message>
    <message>
        <source>Bank conflicts make a stride of 32 words take %1 times as long; padded to 33, it takes %2 times.</source>
        <translation>バンクコンフリクトにより、ストライド 32 ワードでは %1 倍の時間がかかります。33 にパディングすると %2 倍です。</translation>
    </message>
    <message>
        <source>Cannot tell where a table is best kept: no memory is clearly faster than another.</source>
        <translation>テーブルの最適な置き場所を判定できません。明らかに速いメモリはありません。</translation>
    </message>
    <message>
        <source>Random lookups in a table of 4 KiB are fastest in %1 memory, up to %2 times as fast as in %3 memory.</source>
        <translation>4 KiB のテーブルのランダム参照は %1 メモリが最速で、%3 メモリの最大 %2 倍の速さです。</translation>
    </message>
    <message>
        <source>Not measured.</source>
        <translation>未測定。</translation>
    </message>
    <message>
        <source>Cannot tell: the times vary too much, as they do when the device has other work.</source>
        <translation>判定できません。デバイスが他の処理をしているときのように、時間のばらつきが大きすぎます。</translation>
    </message>
    <message>
        <source>Medians: the start by events, the rest by the host&apos;s clock. Results checked.</source>
        <translation>中央値 (開始まではイベント計測、他はホスト計測)。結果は検証済み。</translation>
    </message>
    <message>
        <source>Medians by the host&apos;s clock. Results checked.</source>
        <translation>中央値 (ホスト計測)。結果は検証済み。</translation>
    </message>
    <message>
        <source>Medians by events. Results checked.</source>
        <translation>中央値 (イベント計測)。結果は検証済み。</translation>
    </message>
    <message>
        <source>Vector width</source>
        <translation>ベクトル幅</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Gsteps/s</source>
        <translation>G ステップ/s</translation>
    </message>
    <message>
        <source>Greads/s</source>
        <translation>G 回読み出し/s</translation>
    </message>
    <message>
        <source>Stride in words</source>
        <translation>ストライド (ワード)</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>演算性能</translation>
    </message>
    <message>
        <source>Gop/s</source>
        <translation>Gop/s</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>帯域幅</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>転送</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Launches per wait</source>
        <translation>待機 1 回あたりの起動回数</translation>
    </message>
    <message>
        <source>µs each</source>
        <translation>1 回あたりの時間 (µs)</translation>
    </message>
    <message>
        <source>Warp width</source>
        <translation>ワープ幅</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>ダイバージェンス</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>経路数</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>使用メモリ量</translation>
    </message>
    <message>
        <source>ns per read</source>
        <translation>読み出し 1 回の時間 (ns)</translation>
    </message>
    <message>
        <source>Strides</source>
        <translation>ストライド</translation>
    </message>
    <message>
        <source>One address</source>
        <translation>同一アドレス</translation>
    </message>
    <message>
        <source>Different addresses</source>
        <translation>異なるアドレスの数</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>バンクコンフリクト</translation>
    </message>
    <message>
        <source>Table lookup</source>
        <translation>テーブル参照</translation>
    </message>
    <message>
        <source>Size of the table</source>
        <translation>テーブルのサイズ</translation>
    </message>
    <message>
        <source>upload, pinned</source>
        <translation>アップロード (ピン留め)</translation>
    </message>
    <message>
        <source>download, pinned</source>
        <translation>ダウンロード (ピン留め)</translation>
    </message>
    <message>
        <source>queued to started</source>
        <translation>キュー投入から開始まで</translation>
    </message>
    <message>
        <source>whole launch</source>
        <translation>起動全体</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>レイテンシ</translation>
    </message>
    <message>
        <source>useful bytes</source>
        <translation>有効バイト</translation>
    </message>
    <message>
        <source>Another program is writing %1.</source>
        <translation>別のプログラムが %1 に書き込み中です。</translation>
    </message>
    <message>
        <source>keys/s</source>
        <translation>keys/s</translation>
    </message>
    <message>
        <source>%1 ± %2 %</source>
        <translation>%1 ± %2 %</translation>
    </message>
    <message>
        <source>Testing and timing the cores…</source>
        <translation>コアをテスト・計測中…</translation>
    </message>
    <message>
        <source>%1 with the %2 core, %3 left</source>
        <translation>%2 コアで %1、残り %3</translation>
    </message>
    <message>
        <source>There are only 2**72 keys.</source>
        <translation>鍵は 2**72 個しかありません。</translation>
    </message>
    <message>
        <source>The range runs past the last key: from %1 on, the count can be at most %2.</source>
        <translation>範囲が最後の鍵を超えています。%1 から始める場合、個数は %2 までです。</translation>
    </message>
    <message>
        <source>“%1” is not %2 hexadecimal digits.</source>
        <translation>「%1」は %2 桁の 16 進数ではありません。</translation>
    </message>
    <message>
        <source>Shards finished: %1 of %2</source>
        <translation>完了したシャード: %1 / %2</translation>
    </message>
    <message>
        <source>Keys searched: %1 (stats units: %2)</source>
        <translation>探索済みの鍵: %1 (統計ユニット: %2)</translation>
    </message>
    <message>
        <source>Key %1 (%2), confirmed by the host. The block decrypts to “%3”.</source>
        <translation>鍵 %1 (%2)、ホストで確認済み。ブロックを復号すると「%3」になります。</translation>
    </message>
    <message>
        <source>The shards&apos; checkpoints, or the folder of a job array</source>
        <translation>シャードのチェックポイント、またはジョブアレイのフォルダ</translation>
    </message>
    <message>
        <source>%1 was added, but cannot be used yet. To undo: clwb remote remove %1</source>
        <translation>%1 を追加しましたが、まだ使えません。取り消すには: clwb remote remove %1</translation>
    </message>
    <message>
        <source>%1 was added. Use its best device with --device @%1, or one of these:</source>
        <translation>%1 を追加しました。--device @%1 で最適なデバイスを使うか、次から選んでください:</translation>
    </message>
    <message>
        <source>There is no remote host. Add one with clwb remote add HOST.</source>
        <translation>リモートホストがありません。clwb remote add HOST で追加してください。</translation>
    </message>
    <message>
        <source>Add another machine&apos;s devices, through ssh</source>
        <translation>別のマシンのデバイスを ssh 経由で追加します</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 を削除しました。</translation>
    </message>
    <message>
        <source>List the machines that were added</source>
        <translation>追加したマシンを一覧表示します</translation>
    </message>
    <message>
        <source>--out takes the name of a folder.</source>
        <translation>--out にはフォルダ名を指定してください。</translation>
    </message>
    <message>
        <source>Submit the job array with: %1</source>
        <translation>ジョブアレイを投入するには: %1</translation>
    </message>
    <message>
        <source>Collect the results with: %1</source>
        <translation>結果を集めるには: %1</translation>
    </message>
    <message>
        <source>Write the Slurm job array that spreads a tuning or an RC5 search over a cluster</source>
        <translation>チューニングや RC5 の探索をクラスタに分散する Slurm のジョブアレイを書き出します</translation>
    </message>
    <message>
        <source>How many tasks</source>
        <translation>タスクの数</translation>
    </message>
    <message>
        <source>An option for sbatch, such as gres=gpu:1</source>
        <translation>sbatch のオプション (例: gres=gpu:1)</translation>
    </message>
    <message>
        <source>After --: tune or rc5 search, with its options</source>
        <translation>-- の後に、tune または rc5 search とそのオプション</translation>
    </message>
    <message>
        <source>A folder of lessons; by default the bundled course</source>
        <translation>レッスンのフォルダ。デフォルトは同梱のコース</translation>
    </message>
    <message>
        <source>On a CPU</source>
        <translation>CPU の場合</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>ヒント %1 / %2</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>not passed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>要素</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>解答の値</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Name the file to check, or begin with: clwb lesson start %1</source>
        <translation>答え合わせをするファイルを指定するか、次のコマンドで始めてください: clwb lesson start %1</translation>
    </message>
    <message>
        <source>Checking: %1 of %2</source>
        <translation>答え合わせ中: %1 / %2</translation>
    </message>
    <message>
        <source>%1 holds your answers to: %2</source>
        <translation>%1 に次のレッスンの解答を保存しました: %2</translation>
    </message>
    <message>
        <source>The lesson&apos;s id or number</source>
        <translation>レッスンの ID または番号</translation>
    </message>
    <message>
        <source>List a course&apos;s lessons</source>
        <translation>コースのレッスンを一覧表示します</translation>
    </message>
    <message>
        <source>Print a lesson</source>
        <translation>レッスンを表示します</translation>
    </message>
    <message>
        <source>Check an answer</source>
        <translation>答え合わせをします</translation>
    </message>
    <message>
        <source>With the hidden cases too, if the course has them</source>
        <translation>コースに非公開のケースがあれば、それも使います</translation>
    </message>
    <message>
        <source>Put your answers into one file for the teacher</source>
        <translation>教員に提出するため、解答を 1 つのファイルにまとめます</translation>
    </message>
    <message>
        <source>Your name or number</source>
        <translation>氏名または学籍番号</translation>
    </message>
    <message>
        <source>%1 is a small lesson that works. Change it, beginning with text.md.</source>
        <translation>%1 は、そのまま動く小さなレッスンです。text.md から書き換えてください。</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>not valid</source>
        <translation>問題あり</translation>
    </message>
    <message>
        <source>%1: the solution reaches %L2, the goal is %L3</source>
        <translation>%1: 模範解答は %L2、目標は %L3</translation>
    </message>
    <message>
        <source>%1 is the students&apos; copy. Files left out: %2.</source>
        <translation>%1 は学生用のコピーです。除外したファイル: %2。</translation>
    </message>
    <message>
        <source>%1 is your own copy, with the solutions.</source>
        <translation>%1 は、模範解答を含む自分用のコピーです。</translation>
    </message>
    <message>
        <source>Answers graded: %1 of %2</source>
        <translation>採点した解答: %1 / %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>書き出しました: %1</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>新規または空のフォルダ</translation>
    </message>
    <message>
        <source>Only this lesson; may be repeated</source>
        <translation>対象のレッスン。複数回指定できます</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>レッスンを作成します</translation>
    </message>
    <message>
        <source>The name of its folder</source>
        <translation>レッスンのフォルダ名</translation>
    </message>
    <message>
        <source>Test that a course&apos;s solutions pass, and its starters and wrong answers fail</source>
        <translation>コースの模範解答が合格し、ひな形と誤答例が不合格になることをテストします</translation>
    </message>
    <message>
        <source>Only the texts, pictures and translations; nothing is run</source>
        <translation>本文、図、翻訳だけを調べ、何も実行しません</translation>
    </message>
    <message>
        <source>Copy a whole course, to change it</source>
        <translation>編集用にコース全体をコピーします</translation>
    </message>
    <message>
        <source>Copy it without solutions and hidden cases</source>
        <translation>模範解答と非公開のケースを除いてコピーします</translation>
    </message>
    <message>
        <source>Answers to check at once; by default one for each core, up to 8</source>
        <translation>同時に採点する解答の数。デフォルトはコアごとに 1 つ (最大 8)</translation>
    </message>
    <message>
        <source>The doctor examines the machine that it runs on. Use: ssh %1 clwb doctor</source>
        <translation>診断の対象は、それを実行したマシンです。次を実行してください: ssh %1 clwb doctor</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>グループ %1</translation>
    </message>
    <message>
        <source>No recorded work-item touches this element.</source>
        <translation>記録されたワークアイテムは、どれもこの要素にアクセスしていません。</translation>
    </message>
    <message>
        <source>--host takes c or cpp.</source>
        <translation>--host には c または cpp を指定してください。</translation>
    </message>
    <message>
        <source>--host lists the calls of an experiment. It neither makes nor reads a recording.</source>
        <translation>--host は実験の呼び出しを一覧表示します。記録の作成や読み込みは行いません。</translation>
    </message>
    <message>
        <source>%1 is already recorded, so its launch cannot be changed.</source>
        <translation>%1 は記録済みのため、起動設定を変更できません。</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>記録中…</translation>
    </message>
    <message>
        <source>A kernel (.cl), an experiment (.clwb) or a recording (.accesses)</source>
        <translation>カーネル (.cl)、実験 (.clwb)、または記録 (.accesses)</translation>
    </message>
    <message>
        <source>How many work-groups of each launch to record</source>
        <translation>起動ごとに記録するワークグループの数</translation>
    </message>
    <message>
        <source>List every step, and with --json every access</source>
        <translation>すべてのステップを、--json ではすべてのアクセスも一覧表示します</translation>
    </message>
    <message>
        <source>List who wrote and read this element</source>
        <translation>この要素を読み書きしたワークアイテムを一覧表示します</translation>
    </message>
    <message>
        <source>Save the recording, as NAME.accesses</source>
        <translation>記録を NAME.accesses として保存します</translation>
    </message>
    <message>
        <source>Leave the kernel&apos;s text out of the saved recording</source>
        <translation>保存する記録にカーネルのソースを含めません</translation>
    </message>
    <message>
        <source>Record nothing, and list the experiment&apos;s host calls</source>
        <translation>記録せずに、実験のホスト呼び出しを一覧表示します</translation>
    </message>
    <message>
        <source>Record which work-item touches which element, and model what that costs</source>
        <translation>どのワークアイテムがどの要素にアクセスするかを記録し、そのコストをモデルで見積もります</translation>
    </message>
    <message>
        <source>Two of the streams would both be saved as %1.</source>
        <translation>2 つのストリームの保存先が、どちらも %1 になります。</translation>
    </message>
    <message>
        <source>Give a stream, and then the file for its speech.</source>
        <translation>ストリームと、音声の保存先ファイルをこの順に指定してください。</translation>
    </message>
    <message>
        <source>A stream and the WAV file for its speech, or several streams and a folder. - is a pipe of bits, or of raw 16-bit mono samples at 16 kHz</source>
        <translation>ストリームと音声の保存先の WAV ファイル、または複数のストリームとフォルダ。- はパイプ (ビット列、または 16 kHz、16 ビット、モノラルの生サンプル)</translation>
    </message>
    <message>
        <source>Time each step from decoding on the host to decoding many streams on the device</source>
        <translation>ホストでのデコードからデバイスでの複数ストリームのデコードまで、各段階を計測します</translation>
    </message>
    <message>
        <source>A stream; by default the bundled clip&apos;s</source>
        <translation>ストリーム。デフォルトは同梱の音声クリップ</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>使い方</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>必須</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>このヘルプを表示します</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>バージョンを表示します</translation>
    </message>
    <message>
        <source>An id (0:1), a type (gpu, cpu) or part of a name, with @HOST for another machine&apos;s; by default the best here</source>
        <translation>ID (0:1)、種類 (gpu、cpu)、または名前の一部。別のマシンなら @HOST を付けます。デフォルトはこのマシンの最適なデバイス</translation>
    </message>
    <message>
        <source>The language of messages: en, system, or the model-translated ja or ru</source>
        <translation>メッセージの言語: en、system、または言語モデルが翻訳した ja、ru</translation>
    </message>
    <message>
        <source>Use every device, also those of the remote hosts</source>
        <translation>リモートホストのものも含め、すべてのデバイスを使います</translation>
    </message>
    <message>
        <source>Give the number of keys once: with --count, or in a packet such as --start CA:5B2D7A1C:00000000:64*2^32.</source>
        <translation>鍵の数は、--count か、--start CA:5B2D7A1C:00000000:64*2^32 のようなパケットのどちらか一方で指定してください。</translation>
    </message>
    <message>
        <source>Together: %1 by the host&apos;s clock, with self-tested cores</source>
        <translation>合計: %1 (ホスト計測、セルフテスト済みのコア)</translation>
    </message>
    <message>
        <source>%1 by the host&apos;s clock, with the self-tested %2 core</source>
        <translation>%1 (ホスト計測、セルフテスト済みの %2 コア)</translation>
    </message>
    <message>
        <source>Fastest: %1, in groups of %2, at %3. Rates are medians of launches, by the host&apos;s clock.</source>
        <translation>最速: %1、グループサイズ %2、%3。速度は各起動の中央値 (ホスト計測) です。</translation>
    </message>
    <message>
        <source>The first key, also as C9:0C0353C0:D4E1FE85, or a packet: CA:5B2D7A1C:00000000:64*2^32</source>
        <translation>最初の鍵 (C9:0C0353C0:D4E1FE85 の形式も可)、またはパケット: CA:5B2D7A1C:00000000:64*2^32</translation>
    </message>
    <message>
        <source>How many keys, such as 1000000, 2**40 or 3units</source>
        <translation>鍵の数 (例: 1000000、2**40、3units)</translation>
    </message>
    <message>
        <source>A core that rc5 bench lists; by default the fastest</source>
        <translation>rc5 bench に表示されるコア。デフォルトは最速のもの</translation>
    </message>
    <message>
        <source>Only part I, counted from 1, of N equal parts</source>
        <translation>N 等分したうちの I 番目 (1 から数える) だけを探索します</translation>
    </message>
    <message>
        <source>Against %1:</source>
        <translation>%1 との比較:</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>フォルダ %1 がありません。</translation>
    </message>
    <message>
        <source>Give either a program, as in clwb profile -- PROGRAM ARGS..., or --open FOLDER.</source>
        <translation>clwb profile -- PROGRAM ARGS... のようにプログラムを指定するか、--open FOLDER を指定してください。</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>一時フォルダを作成できません: %1</translation>
    </message>
    <message>
        <source>Record any OpenCL program, find its faults, and capture its kernels: clwb profile -- PROGRAM ARGS...</source>
        <translation>任意の OpenCL プログラムを記録し、問題を見つけ、カーネルをキャプチャします: clwb profile -- PROGRAM ARGS...</translation>
    </message>
    <message>
        <source>The program to run, after --</source>
        <translation>実行するプログラム (-- の後に指定)</translation>
    </message>
    <message>
        <source>Its arguments</source>
        <translation>プログラムの引数</translation>
    </message>
    <message>
        <source>Keep the recording and the experiments here</source>
        <translation>記録と実験の保存先</translation>
    </message>
    <message>
        <source>Save the timeline for Perfetto</source>
        <translation>タイムラインを Perfetto 用に保存します</translation>
    </message>
    <message>
        <source>Save every call, with its arguments and result, as CSV</source>
        <translation>すべての呼び出しを、引数と結果とともに CSV で保存します</translation>
    </message>
    <message>
        <source>Join the results of a search&apos;s shards, and name those that are missing</source>
        <translation>探索の各シャードの結果をまとめ、足りないシャードを表示します</translation>
    </message>
    <message>
        <source>What each shard saved with --out, or the folder of a job array</source>
        <translation>各シャードが --out で保存したファイル、またはジョブアレイのフォルダ</translation>
    </message>
    <message>
        <source>--shard takes I/N, as in 2/8, and not “%1”.</source>
        <translation>--shard には「%1」ではなく、2/8 のように I/N を指定してください。</translation>
    </message>
    <message>
        <source>Name a kernel, an experiment or a T1 problem, or recorded results with --replay.</source>
        <translation>カーネル、実験、T1 形式の問題のいずれか、または --replay で記録済みの結果を指定してください。</translation>
    </message>
    <message>
        <source>The constraints allow %L1 of %L2 combinations.</source>
        <translation>制約を満たす組み合わせは、%L2 通り中 %L1 通りです。</translation>
    </message>
    <message>
        <source>Measuring the finalists again</source>
        <translation>最終候補を再計測中</translation>
    </message>
    <message>
        <source>Tried %1; none is correct so far</source>
        <translation>試行 %1 回。結果が一致する候補はまだありません</translation>
    </message>
    <message>
        <source>Tuning %1 over %2</source>
        <translation>%1 を %2 の範囲でチューニング中</translation>
    </message>
    <message>
        <source>--save takes a name that ends in .clwb, outside the bundled files.</source>
        <translation>--save には、同梱ファイルの外の、.clwb で終わる名前を指定してください。</translation>
    </message>
    <message>
        <source>Saved the experiment with the best values as %1</source>
        <translation>最良値を設定した実験を %1 に保存しました</translation>
    </message>
    <message>
        <source>A kernel (.cl), an experiment (.clwb) or a T1 problem (.json)</source>
        <translation>カーネル (.cl)、実験 (.clwb)、または T1 形式の問題 (.json)</translation>
    </message>
    <message>
        <source>A buffer to check; by default the results</source>
        <translation>検証するバッファ。デフォルトは結果のバッファ</translation>
    </message>
    <message>
        <source>Search only part I of N, counted from 1</source>
        <translation>N 分割したうちの I 番目 (1 から数える) だけを探索します</translation>
    </message>
    <message>
        <source>How many candidates are built at once</source>
        <translation>同時にビルドする候補の数</translation>
    </message>
    <message>
        <source>Where results are kept for resuming; by default in the data folder</source>
        <translation>再開用の結果の保存先。デフォルトはデータフォルダ内</translation>
    </message>
    <message>
        <source>Forget earlier results of this problem</source>
        <translation>この問題の以前の結果を破棄します</translation>
    </message>
    <message>
        <source>Search recorded results, and run nothing</source>
        <translation>記録済みの結果の中を探索します。何も実行しません</translation>
    </message>
    <message>
        <source>Only count the combinations that the constraints allow</source>
        <translation>制約を満たす組み合わせの数だけを表示します</translation>
    </message>
    <message>
        <source>Save the experiment with the best values, remembered for this device</source>
        <translation>このデバイス用の最良値を記録した実験を保存します</translation>
    </message>
    <message>
        <source>Find the fastest correct values of --param NAME=V,V,...</source>
        <translation>--param NAME=V,V,... の値のうち、結果が正しく最速のものを探します</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>%1, first with %2. %3</source>
        <translation>%1 (最初の例: %2)。%3</translation>
    </message>
    <message>
        <source>Save all results as T4 JSON; compressed if the name ends in .gz</source>
        <translation>すべての結果を T4 形式の JSON で保存します。名前が .gz で終わる場合は圧縮します</translation>
    </message>
    <message>
        <source>Save the best values as a C header</source>
        <translation>最良値を C のヘッダとして保存します</translation>
    </message>
    <message>
        <source>As options: %1</source>
        <translation>オプション形式: %1</translation>
    </message>
    <message>
        <source>Saved the results as %1</source>
        <translation>結果を %1 に保存しました</translation>
    </message>
    <message>
        <source>Saved the best values as %1</source>
        <translation>最良値を %1 に保存しました</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (言語モデルによる翻訳)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>言語(&amp;G)</translation>
    </message>
    <message>
        <source>Likely cause:</source>
        <translation>考えられる原因:</translation>
    </message>
    <message>
        <source>Line %1:</source>
        <translation>%1 行目:</translation>
    </message>
    <message>
        <source>The language of the window: en, system, or the model-translated ja or ru</source>
        <translation>ウィンドウの言語: en、system、または言語モデルが翻訳した ja、ru</translation>
    </message>
    <message>
        <source>Time (recorded)</source>
        <translation>時間 (記録値)</translation>
    </message>
    <message>
        <source>Time (events)</source>
        <translation>時間 (イベント)</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>“%1” is not a host, such as lab or anna@gpu.example.org. Ports and other options go into ~/.ssh/config.</source>
        <translation>「%1」はホスト名ではありません (例: lab、anna@gpu.example.org)。ポートなどのオプションは ~/.ssh/config に書いてください。</translation>
    </message>
    <message>
        <source>“%1” is not the path of a program.</source>
        <translation>「%1」はプログラムのパスではありません。</translation>
    </message>
    <message>
        <source>“%1” is not among the remote hosts.</source>
        <translation>「%1」はリモートホストに登録されていません。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is another kind of file. It was left as it is.</source>
        <translation>%1 は破損しているか、別の種類のファイルです。変更せずに残しました。</translation>
    </message>
    <message>
        <source>Leave out %1: the job array gives each task its own.</source>
        <translation>%1 は指定しないでください。ジョブアレイがタスクごとに設定します。</translation>
    </message>
    <message>
        <source>Leave out %1: each task would overwrite it with its own best.</source>
        <translation>%1 は指定しないでください。各タスクが自分の最良値で上書きしてしまいます。</translation>
    </message>
    <message>
        <source>“%1” cannot be given to sbatch. Write NAME=VALUE, as in gres=gpu:1, without quotes or backslashes.</source>
        <translation>「%1」は sbatch に渡せません。引用符やバックスラッシュを使わず、gres=gpu:1 のように NAME=VALUE と書いてください。</translation>
    </message>
    <message>
        <source>%1 holds the results of another job. Choose another folder.</source>
        <translation>%1 には別のジョブの結果があります。別のフォルダを選んでください。</translation>
    </message>
    <message>
        <source>There is no shard-*.json in %1. If the job has run, its logs say why.</source>
        <translation>%1 に shard-*.json がありません。ジョブが実行済みなら、ログで理由を確認できます。</translation>
    </message>
    <message>
        <source>%1 and %2 are not shards of one search.</source>
        <translation>%1 と %2 は、同じ探索のシャードではありません。</translation>
    </message>
    <message>
        <source>%1 is among the files that come with CL Workbench. Choose another folder.</source>
        <translation>%1 は CL Workbench の同梱ファイルの場所にあります。別のフォルダを選んでください。</translation>
    </message>
    <message>
        <source>%1 exists already and is not empty. Choose another name.</source>
        <translation>%1 はすでに存在し、空ではありません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>the lesson “%1” has no folder, or is listed twice</source>
        <translation>レッスン「%1」のフォルダがないか、重複して記載されています</translation>
    </message>
    <message>
        <source>“%1” cannot be an id. Use up to 64 letters, digits, - and _.</source>
        <translation>「%1」は ID に使えません。英数字、-、_ を使い、64 文字以内にしてください。</translation>
    </message>
    <message>
        <source>%1 is one lesson. A course is the folder above it.</source>
        <translation>%1 は単独のレッスンです。コースはその親フォルダです。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>その他のレッスン</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. There are: %2.</source>
        <translation>レッスン「%1」はありません。あるのは次のとおりです: %2。</translation>
    </message>
    <message>
        <source>Grades: %1</source>
        <translation>成績: %1</translation>
    </message>
    <message>
        <source>Seed of the inputs</source>
        <translation>入力のシード</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得点</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得点一覧</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>配点</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>提出数</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格数</translation>
    </message>
    <message>
        <source>%1 has no files named %2.</source>
        <translation>%1 に %2 という名前のファイルがありません。</translation>
    </message>
    <message>
        <source>It was made for the course “%1”.</source>
        <translation>コース「%1」用に作成されたものです。</translation>
    </message>
    <message>
        <source>The course has no lesson “%1”.</source>
        <translation>このコースにレッスン「%1」はありません。</translation>
    </message>
    <message>
        <source>Several files have this student&apos;s id.</source>
        <translation>この学生の ID を持つファイルが複数あります。</translation>
    </message>
    <message>
        <source>A hand-in needs the student&apos;s id, of up to %1 characters.</source>
        <translation>提出には、%1 文字以内の学生の ID が必要です。</translation>
    </message>
    <message>
        <source>There is nothing to hand in: no answer differs from its starter.</source>
        <translation>提出するものがありません。どの解答もひな形のままです。</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 を起動できません: %2</translation>
    </message>
    <message>
        <source>the experiment has no parameter %1</source>
        <translation>実験にパラメータ %1 がありません</translation>
    </message>
    <message>
        <source>cases are missing, as in: cases = [{ N = 1 }, { N = 1000 }]</source>
        <translation>cases がありません。例: cases = [{ N = 1 }, { N = 1000 }]</translation>
    </message>
    <message>
        <source>a goal needs a measure and a ratio</source>
        <translation>目標には measure と ratio が必要です</translation>
    </message>
    <message>
        <source>the experiment&apos;s own sizes</source>
        <translation>実験に設定されたサイズ</translation>
    </message>
    <message>
        <source>%1: a lesson&apos;s [reference] needs a source of its own with a kernel or steps, and no files, since the inputs are new in each check.</source>
        <translation>%1: レッスンの [reference] には、専用のソースとカーネルまたはステップが必要です。入力は答え合わせのたびに変わるため、ファイルは使えません。</translation>
    </message>
    <message>
        <source>%1 must begin with a title, as in “# My lesson”.</source>
        <translation>%1 は「# My lesson」のようなタイトルで始める必要があります。</translation>
    </message>
    <message>
        <source>%1 has the part “%2” twice.</source>
        <translation>%1 にパート「%2」が 2 つあります。</translation>
    </message>
    <message>
        <source>it is not installed</source>
        <translation>インストールされていません</translation>
    </message>
    <message>
        <source>the file must begin with “format = %1”</source>
        <translation>ファイルは「format = %1」で始める必要があります</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It takes: %3</source>
        <translation>%1 に「%2」は指定できません。指定できる値: %3</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>atomic</source>
        <translation>アトミック</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>バリア</translation>
    </message>
    <message>
        <source>image</source>
        <translation>イメージ</translation>
    </message>
    <message>
        <source>%1 (row %2, column %3)</source>
        <translation>%1 (行 %2、列 %3)</translation>
    </message>
    <message>
        <source>%1 is not a recording of accesses.</source>
        <translation>%1 はアクセスの記録ではありません。</translation>
    </message>
    <message>
        <source>The recording %1 is damaged or cut off. Record it again.</source>
        <translation>記録 %1 は破損しているか、途切れています。記録し直してください。</translation>
    </message>
    <message>
        <source>Copy the results back, and wait for all that is in the queue.</source>
        <translation>結果を読み戻し、キュー内のすべてのコマンドを待ちます。</translation>
    </message>
    <message>
        <source>Runs the experiment once, and returns the kernels&apos; time in nanoseconds.</source>
        <translation>実験を 1 回実行し、カーネルの時間をナノ秒単位で返します。</translation>
    </message>
    <message>
        <source>Each call also gives an error code, which a real program must check.</source>
        <translation>各呼び出しはエラーコードも返します。実際のプログラムでは必ず確認してください。</translation>
    </message>
    <message>
        <source>A call that fails throws cl::Error, and objects release themselves.</source>
        <translation>失敗した呼び出しは cl::Error を送出し、オブジェクトは自動的に解放されます。</translation>
    </message>
    <message>
        <source>The driver compiles the kernels for this device.</source>
        <translation>ドライバがカーネルをこのデバイス用にコンパイルします。</translation>
    </message>
    <message>
        <source>The events hold the device&apos;s own times.</source>
        <translation>イベントには、デバイス自身が測った時刻が入っています。</translation>
    </message>
    <message>
        <source>A model, not a measurement: warps of %1, transactions of %2 bytes, %3 banks of %4 bytes, no cache.</source>
        <translation>実測ではなくモデルです: ワープ幅 %1、トランザクション %2 バイト、%4 バイトのバンク %3 個、キャッシュなし。</translation>
    </message>
    <message>
        <source>The first steps of each group</source>
        <translation>各グループの最初のステップのみ</translation>
    </message>
    <message>
        <source>Scaled up to the whole run</source>
        <translation>実行全体に換算</translation>
    </message>
    <message>
        <source>%1. Transactions: %L2 (at best %L3). Bank conflicts: %L4.</source>
        <translation>%1。トランザクション: %L2 (最良で %L3)。バンクコンフリクト: %L4。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>アクセス</translation>
    </message>
    <message>
        <source>Per request</source>
        <translation>要求あたり</translation>
    </message>
    <message>
        <source>At best</source>
        <translation>最良値</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>要求数</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>稼働アイテム数</translation>
    </message>
    <message>
        <source>%1 transactions</source>
        <translation>%1 トランザクション</translation>
    </message>
    <message>
        <source>%1 addresses</source>
        <translation>%1 アドレス</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1 パス</translation>
    </message>
    <message>
        <source>The experiment launches no kernel.</source>
        <translation>この実験はカーネルを起動しません。</translation>
    </message>
    <message>
        <source>No launch has a work-group with the number %1.</source>
        <translation>番号 %1 のワークグループは、どの起動にもありません。</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>ワークアイテム</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Barriers passed</source>
        <translation>通過したバリア</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>whole group</source>
        <translation>グループ全体</translation>
    </message>
    <message>
        <source>Line %1 reads %2.</source>
        <translation>%1 行目が %2 を読み出します。</translation>
    </message>
    <message>
        <source>Line %1 writes %2.</source>
        <translation>%1 行目が %2 に書き込みます。</translation>
    </message>
    <message>
        <source>Line %1 changes %2 atomically.</source>
        <translation>%1 行目が %2 をアトミックに更新します。</translation>
    </message>
    <message>
        <source>Line %1 is a barrier.</source>
        <translation>%1 行目はバリアです。</translation>
    </message>
    <message>
        <source>This is an asynchronous copy by the whole group.</source>
        <translation>グループ全体による非同期コピーです。</translation>
    </message>
    <message>
        <source>Work-items taking part: %1 of %2.</source>
        <translation>参加するワークアイテム: %2 個中 %1 個。</translation>
    </message>
    <message>
        <source>%1. %2: %3 in groups of %4</source>
        <translation>%1. %2: %3 (グループサイズ %4)</translation>
    </message>
    <message>
        <source>There is no translation into “%1”. The languages are: %2.</source>
        <translation>「%1」の翻訳はありません。使える言語: %2。</translation>
    </message>
    <message>
        <source>The data folder “%1” is not the full path of a folder that you can write to. %2 is used instead.</source>
        <translation>データフォルダ「%1」は、書き込み可能なフォルダの絶対パスではありません。代わりに %2 を使います。</translation>
    </message>
    <message>
        <source>The heading of the times, which may name their unit, is not UTF-8. Save it as UTF-8.</source>
        <translation>時間の列の見出し (単位を含むことがあります) が UTF-8 ではありません。UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>%1 is not a journal of OpenCL calls.</source>
        <translation>%1 は OpenCL 呼び出しのジャーナルではありません。</translation>
    </message>
    <message>
        <source>Name the program to run.</source>
        <translation>実行するプログラムを指定してください。</translation>
    </message>
    <message>
        <source>There is no folder %1 to run the program in.</source>
        <translation>プログラムを実行するフォルダ %1 がありません。</translation>
    </message>
    <message>
        <source>%1 is not on the PATH. For the file of that name here, write ./%1.</source>
        <translation>%1 は PATH にありません。このフォルダの同名のファイルなら、./%1 と書いてください。</translation>
    </message>
    <message>
        <source>%1 is not on the PATH.</source>
        <translation>%1 は PATH にありません。</translation>
    </message>
    <message>
        <source>There is no program %1.</source>
        <translation>プログラム %1 がありません。</translation>
    </message>
    <message>
        <source>%1 is not executable. For a script, name its interpreter first.</source>
        <translation>%1 は実行可能ではありません。スクリプトなら、先にインタプリタを指定してください。</translation>
    </message>
    <message>
        <source>%1 is missing. Build or install CL Workbench again.</source>
        <translation>%1 がありません。CL Workbench をビルドまたはインストールし直してください。</translation>
    </message>
    <message>
        <source>OpenCL cannot load a layer from %1, as the path has a colon.</source>
        <translation>パスにコロンが含まれるため、OpenCL は %1 からレイヤーを読み込めません。</translation>
    </message>
    <message>
        <source>“%1” is not a launch. Write KERNEL, or KERNEL:NUMBER with a number from 1.</source>
        <translation>「%1」は起動の指定ではありません。KERNEL または KERNEL:NUMBER (番号は 1 から) と書いてください。</translation>
    </message>
    <message>
        <source>%1 does not describe a recording.</source>
        <translation>%1 は記録の情報ファイルではありません。</translation>
    </message>
    <message>
        <source>%1 holds no recording. Make one with clwb profile --out FOLDER.</source>
        <translation>%1 に記録がありません。clwb profile --out FOLDER で作成してください。</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>stopped after %1</source>
        <translation>%1 後に停止</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%2 後に %1</translation>
    </message>
    <message>
        <source>exit status %1 after %2</source>
        <translation>%2 後に終了 (ステータス %1)</translation>
    </message>
    <message>
        <source>calls: %1</source>
        <translation>呼び出し: %1 回</translation>
    </message>
    <message>
        <source>launches: %1, taking %2 by events</source>
        <translation>起動: %1 回、%2 (イベント計測)</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Slowest launch</source>
        <translation>最も遅い起動</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>グローバル</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>ローカル</translation>
    </message>
    <message>
        <source>no times</source>
        <translation>計測値なし</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>no. %1: %2</source>
        <translation>%1 回目: %2</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>呼び出し</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>呼び出し回数</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>スレッド</translation>
    </message>
    <message>
        <source>never returned</source>
        <translation>戻らず</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>(a binary)</source>
        <translation>(バイナリ)</translation>
    </message>
    <message>
        <source>Options: %1</source>
        <translation>オプション: %1</translation>
    </message>
    <message>
        <source>The program was made from a binary, so its source is not known.</source>
        <translation>プログラムがバイナリから作成されたため、ソースは不明です。</translation>
    </message>
    <message>
        <source>%1, the system&apos;s</source>
        <translation>%1 (システムのもの)</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>以前</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>今回</translation>
    </message>
    <message>
        <source>One launch</source>
        <translation>起動 1 回</translation>
    </message>
    <message>
        <source>The whole run (host clock)</source>
        <translation>実行全体 (ホスト計測)</translation>
    </message>
    <message>
        <source>Builds (host clock)</source>
        <translation>ビルド (ホスト計測)</translation>
    </message>
    <message>
        <source>All kernels (events)</source>
        <translation>全カーネル (イベント)</translation>
    </message>
    <message>
        <source>%1, launches: %2</source>
        <translation>%1、起動 %2 回</translation>
    </message>
    <message>
        <source>Name the files of the shards.</source>
        <translation>シャードのファイルを指定してください。</translation>
    </message>
    <message>
        <source>%1 and %2 come from different searches: their sources, inputs or parameters differ.</source>
        <translation>%1 と %2 は別々の探索のものです。ソース、入力、またはパラメータが異なります。</translation>
    </message>
    <message>
        <source>%1 is one of %2 shards, and %3 one of %4.</source>
        <translation>%1 は %2 分割、%3 は %4 分割のシャードです。</translation>
    </message>
    <message>
        <source>%1 was measured on %2, and %3 on %4, so their times cannot be compared.</source>
        <translation>%1 は %2 で、%3 は %4 で計測されているため、時間を比較できません。</translation>
    </message>
    <message>
        <source>The kernel writes no buffer, so its candidates cannot be checked.</source>
        <translation>カーネルがどのバッファにも書き込まないため、候補を検証できません。</translation>
    </message>
    <message>
        <source>A parameter has at most %L1 values.</source>
        <translation>1 つのパラメータの値は %L1 個までです。</translation>
    </message>
    <message>
        <source>range() takes up to three numbers, and a step that is not zero.</source>
        <translation>range() の引数は数値 3 つまでで、刻みに 0 は使えません。</translation>
    </message>
    <message>
        <source>The search is not finished.</source>
        <translation>探索は完了していません。</translation>
    </message>
    <message>
        <source>Every candidate was tried.</source>
        <translation>すべての候補を試しました。</translation>
    </message>
    <message>
        <source>The search had stopped making progress.</source>
        <translation>改善が見られなくなったため、探索を終えました。</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Tried %L1 (%2).</source>
        <translation>試行 %L1 回 (%2)。</translation>
    </message>
    <message>
        <source>Best so far: %1</source>
        <translation>現在の最良: %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最良: %1</translation>
    </message>
    <message>
        <source>%1, correct, as recorded.</source>
        <translation>%1 (記録値、結果一致)。</translation>
    </message>
    <message>
        <source>%1 by events, with the same results as the first values.</source>
        <translation>%1 (イベント計測、最初の値と結果一致)。</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>同等</translation>
    </message>
    <message>
        <source>A tie with %1 (%2).</source>
        <translation>%1 (%2) と同等です。</translation>
    </message>
    <message>
        <source>Ruled out by the device&apos;s limits, without a build: %L1.</source>
        <translation>デバイスの制限によりビルドせず除外: %L1 件。</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>最良</translation>
    </message>
    <message>
        <source>finalist</source>
        <translation>最終候補</translation>
    </message>
    <message>
        <source>There is nothing to tune. Give a parameter a list of values.</source>
        <translation>チューニングするものがありません。パラメータに値のリストを指定してください。</translation>
    </message>
    <message>
        <source>No combination of the values meets the constraints. %1</source>
        <translation>制約を満たす値の組み合わせがありません。%1</translation>
    </message>
    <message>
        <source>There are no results to replay.</source>
        <translation>リプレイする結果がありません。</translation>
    </message>
    <message>
        <source>It has no “TuningParameters” in a “ConfigurationSpace”, so it is not a T1 file.</source>
        <translation>「ConfigurationSpace」に「TuningParameters」がないため、T1 ファイルではありません。</translation>
    </message>
    <message>
        <source>Its “KernelSpecification” has neither a “ProblemSize” nor a “GlobalSize”.</source>
        <translation>「KernelSpecification」に「ProblemSize」も「GlobalSize」もありません。</translation>
    </message>
    <message>
        <source>The kernel of %1 is in the language “%2”, and only OpenCL can be run.</source>
        <translation>%1 のカーネルの言語は「%2」ですが、実行できるのは OpenCL だけです。</translation>
    </message>
    <message>
        <source>It has no “Size”.</source>
        <translation>「Size」がありません。</translation>
    </message>
    <message>
        <source>The FillType “%1” is not supported. Use Constant, Random or BinaryRaw.</source>
        <translation>FillType「%1」には対応していません。Constant、Random、BinaryRaw のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>The kernel %1 takes %2 arguments, and the file lists %3.</source>
        <translation>カーネル %1 の引数は %2 個ですが、ファイルには %3 個記載されています。</translation>
    </message>
    <message>
        <source>A budget is a TuningDuration, ConfigurationCount or ConfigurationFraction above zero.</source>
        <translation>探索の上限には、0 より大きい TuningDuration、ConfigurationCount、ConfigurationFraction のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>“%1” is not a unit of time.</source>
        <translation>「%1」は時間の単位ではありません。</translation>
    </message>
    <message>
        <source>It has no “configuration”.</source>
        <translation>「configuration」がありません。</translation>
    </message>
    <message>
        <source>There is no shard %1 of %2.</source>
        <translation>シャード %1/%2 は存在しません。</translation>
    </message>
    <message>
        <source>It has no list of “results”, so it is not a T4 file.</source>
        <translation>「results」のリストがないため、T4 ファイルではありません。</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>結果 %1</translation>
    </message>
    <message>
        <source>Its parameters are not those of the first result.</source>
        <translation>パラメータが最初の結果のものと異なります。</translation>
    </message>
    <message>
        <source>A workload launches its kernels itself, so the tuner cannot check them.</source>
        <translation>ワークロードはカーネルを自分で起動するため、チューナーでは検証できません。</translation>
    </message>
    <message>
        <source>%1 has an empty value.</source>
        <translation>%1 に空の値があります。</translation>
    </message>
    <message>
        <source>The flag %1 is off (0) or on (1), not “%2”.</source>
        <translation>フラグ %1 はオフ (0) かオン (1) です。「%2」は指定できません。</translation>
    </message>
    <message>
        <source>@memory takes %1, not “%2”.</source>
        <translation>@memory に指定できるのは %1 です。「%2」は指定できません。</translation>
    </message>
    <message>
        <source>At most %1 parameters can be tuned at once.</source>
        <translation>同時にチューニングできるパラメータは %1 個までです。</translation>
    </message>
    <message>
        <source>A kernel can be tuned for at most %1 sizes at once.</source>
        <translation>同時にチューニングできる問題サイズは %1 個までです。</translation>
    </message>
    <message>
        <source>A size is written as N=512 or N=512, M=64, and not as “%1”.</source>
        <translation>サイズは「%1」ではなく、N=512 や N=512, M=64 のように書いてください。</translation>
    </message>
    <message>
        <source>%1 is tuned, so it cannot also set the problem&apos;s size.</source>
        <translation>%1 はチューニングの対象なので、問題サイズの指定には使えません。</translation>
    </message>
    <message>
        <source>Tuned by CL Workbench for %1</source>
        <translation>CL Workbench で %1 用にチューニング</translation>
    </message>
    <message>
        <source>Build with %1</source>
        <translation>ビルドオプション: %1</translation>
    </message>
    <message>
        <source>%L1 streams are more than the limit of %L2.</source>
        <translation>ストリーム数 %L1 が上限の %L2 を超えています。</translation>
    </message>
    <message>
        <source>%1 has no shared virtual memory.</source>
        <translation>%1 は共有仮想メモリに対応していません。</translation>
    </message>
    <message>
        <source>%1 · %2 times real time (%L3 s of speech in %4 by the host&apos;s clock, one run)</source>
        <translation>%1 · 実時間の %2 倍速 (音声 %L3 秒分を %4 で処理、ホスト計測、1 回の実行)</translation>
    </message>
    <message>
        <source>copying</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>launching</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>computing</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>on the host</source>
        <translation>ホスト処理</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>%1 times real time</source>
        <translation>実時間の %1 倍速</translation>
    </message>
    <message>
        <source>the reference</source>
        <translation>リファレンス</translation>
    </message>
    <message>
        <source>%L1 s excerpt</source>
        <translation>%L1 秒分の抜粋</translation>
    </message>
    <message>
        <source>A round trip takes %1 here. With one for each sample, no kernel could be faster than %2 times real time.</source>
        <translation>この環境では 1 往復に %1 かかります。サンプルごとに 1 往復すると、どんなカーネルでも実時間の %2 倍速を超えられません。</translation>
    </message>
    <message>
        <source>With the loop inside the kernel it is %1 times as fast as step 2, and many streams together are %2 times as fast as one.</source>
        <translation>ループをカーネルに入れると段階 2 の %1 倍の速さになり、複数ストリームの合計は 1 ストリームの %2 倍の速さです。</translation>
    </message>
    <message>
        <source>This device has no shared virtual memory, so that part of step 3 is left out.</source>
        <translation>このデバイスは共有仮想メモリに対応していないため、段階 3 のその部分は省略します。</translation>
    </message>
    <message>
        <source>Cannot keep the sound in %1: %2</source>
        <translation>音声を %1 に保存できません: %2</translation>
    </message>
    <message>
        <source>Its key %1 does not solve its search.</source>
        <translation>記載された鍵 %1 は、この探索の解ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a shard I/N, with I from 1 to N and N up to %2.</source>
        <translation>「%1」はシャードの指定 I/N (I は 1〜N、N は %2 まで) ではありません。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>ファイル %1 がありません。</translation>
    </message>
    <message>
        <source>%1 is not the checkpoint of an RC5 search.</source>
        <translation>%1 は RC5 探索のチェックポイントではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a count of keys, such as 1000000, 0x100, 2**32 or 3 units.</source>
        <translation>「%1」は鍵の数ではありません (例: 1000000、0x100、2**32、3 units)。</translation>
    </message>
    <message>
        <source>%1 is the checkpoint of another search or shard. Choose another file.</source>
        <translation>%1 は別の探索またはシャードのチェックポイントです。別のファイルを選んでください。</translation>
    </message>
    <message>
        <source>%1: %2 % of the keys, at %3 with the %4 core</source>
        <translation>%1: 鍵の %2 %、%4 コアで %3</translation>
    </message>
    <message>
        <source>Remove a machine that was added</source>
        <translation>追加したマシンを削除します</translation>
    </message>
    <message>
        <source>Work through the course, or teach with it</source>
        <translation>コースを学習したり、授業に使ったりします</translation>
    </message>
    <message>
        <source>Encode and decode speech</source>
        <translation>音声をエンコード、デコードします</translation>
    </message>
    <message>
        <source>Search for RC5-72 keys, and time the cores</source>
        <translation>RC5-72 の鍵を探索し、コアを計測します</translation>
    </message>
    <message>
        <source>Use other machines&apos; devices</source>
        <translation>別のマシンのデバイスを使います</translation>
    </message>
    <message>
        <source>it exists only for Linux</source>
        <translation>Linux 専用です</translation>
    </message>
    <message>
        <source>Cannot create a file in %1. The disk may be full.</source>
        <translation>%1 にファイルを作成できません。ディスクがいっぱいの可能性があります。</translation>
    </message>
    <message>
        <source>As for clBuildProgram, such as: -DTILE=16 -cl-mad-enable</source>
        <translation>clBuildProgram と同じ形式。例: -DTILE=16 -cl-mad-enable</translation>
    </message>
    <message>
        <source>What one run reads and writes in global memory, such as: 12 * N</source>
        <translation>1 回の実行でグローバルメモリを読み書きする量。例: 12 * N</translation>
    </message>
    <message>
        <source>The arithmetic of one run, such as: 2 * N</source>
        <translation>1 回の実行の演算量。例: 2 * N</translation>
    </message>
    <message>
        <source>Try no.</source>
        <translation>試行番号</translation>
    </message>
    <message>
        <source>A course has at most %L1 lessons.</source>
        <translation>1 つのコースのレッスンは %L1 個までです。</translation>
    </message>
    <message>
        <source>a lesson has at most %L1 cases</source>
        <translation>1 つのレッスンのケースは %L1 個までです</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 samples.</source>
        <translation>%1 のサンプル数が上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>At %1 Hz, the sound has more than the limit of %L2 samples.</source>
        <translation>%1 Hz では、音声のサンプル数が上限の %L2 を超えます。</translation>
    </message>
    <message>
        <source>As %1, its numbers take more than the limit of %2.</source>
        <translation>%1 として読むと、数値のサイズが上限の %2 を超えます。</translation>
    </message>
    <message>
        <source>The gzip file is damaged or cut short, or unpacks to more than the limit of %1.</source>
        <translation>gzip ファイルが壊れているか、途中で切れているか、展開後のサイズが上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %L1 levels.</source>
        <translation>入れ子の深さが上限の %L1 段を超えています。</translation>
    </message>
    <message>
        <source>It is not JSON: %1, in line %2.</source>
        <translation>JSON ではありません: %1 (%2 行目)。</translation>
    </message>
    <message>
        <source>Its records have more than the limit of %L1 numbers.</source>
        <translation>レコード内の数値が上限の %L1 個を超えています。</translation>
    </message>
    <message>
        <source>Its header is larger than the limit of %1 MiB.</source>
        <translation>ヘッダが上限の %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 axes.</source>
        <translation>軸の数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>Its records have %1 numbers, but %2 has %3 components.</source>
        <translation>レコード内の数値は %1 個ですが、%2 の成分数は %3 です。</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 pixels, or of %L2 on a side.</source>
        <translation>ピクセル数が、上限の %L1 または 1 辺あたり %L2 を超えています。</translation>
    </message>
    <message>
        <source>It is not JSON. Only reports saved as .json can be opened.</source>
        <translation>JSON ではありません。開けるのは .json で保存したレポートだけです。</translation>
    </message>
    <message>
        <source>%1 holds %2 .json files. A table takes from 1 to %3 reports.</source>
        <translation>%1 には .json ファイルが %2 個あります。表にできるレポートは 1〜%3 件です。</translation>
    </message>
    <message>
        <source>this has more than the limit of %1 entries</source>
        <translation>エントリ数が上限の %1 を超えています</translation>
    </message>
    <message>
        <source>It is not text, or is UTF-16 without a byte order mark. Save it as UTF-8.</source>
        <translation>テキストではないか、バイトオーダーマークのない UTF-16 です。UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>Line %1 has a string that is not UTF-8. Save the file as UTF-8.</source>
        <translation>%1 行目に UTF-8 ではない文字列があります。ファイルを UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>The program and its headers are larger than the limit of %1.</source>
        <translation>プログラムとそのヘッダの合計が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>a key has more than the limit of %1 parts</source>
        <translation>キーの構成要素が上限の %1 個を超えています</translation>
    </message>
    <message>
        <source>It is from a newer release: it has format %1, and this release reads up to format %2. Update CL Workbench.</source>
        <translation>新しいリリースで作成されたものです。形式は %1 ですが、このリリースが読めるのは形式 %2 までです。CL Workbench を更新してください。</translation>
    </message>
    <message>
        <source>It needs two columns, the value and the time, in 2 to %L1 rows.</source>
        <translation>値と時間の 2 列が、2〜%L1 行必要です。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>%1 を使えません: %2</translation>
    </message>
    <message>
        <source>This run&apos;s record in %1 is damaged.</source>
        <translation>%1 にあるこの実行の記録が壊れています。</translation>
    </message>
    <message>
        <source>The time %1 is not a finite number above zero.</source>
        <translation>時間 %1 が有限の正の値ではありません。</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder does not exist, or is read-only.</source>
        <translation>%1 に書き込めません。フォルダが存在しないか、読み取り専用です。</translation>
    </message>
    <message>
        <source>The relative tolerance; by default 1e-5</source>
        <translation>相対許容誤差。既定は 1e-5</translation>
    </message>
    <message>
        <source>Decode even a stream that seems to be made with other codebooks</source>
        <translation>別のコードブックで作られたと思われるストリームもデコードする</translation>
    </message>
    <message>
        <source>The sweep: %1</source>
        <translation>スイープ: %1</translation>
    </message>
    <message>
        <source>Tried %1; the best so far takes %2 ms by events</source>
        <translation>%1 個を試しました。これまでの最速は %2 ms (イベント計測)</translation>
    </message>
    <message>
        <source>Files from Outside</source>
        <translation>フォルダ外のファイル</translation>
    </message>
    <message>
        <source>The experiment uses these files from outside its folder. Whoever gets what you are saving could read them.</source>
        <translation>この実験は、フォルダの外にある次のファイルを使っています。保存したものを受け取った人は、これらを読めます。</translation>
    </message>
    <message>
        <source>Include Them</source>
        <translation>含める</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>含めない</translation>
    </message>
    <message>
        <source>What ran</source>
        <translation>実行した内容</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>提出</translation>
    </message>
    <message>
        <source>Your name or number, as your teacher knows it:</source>
        <translation>氏名または学籍番号 (教員が把握しているもの):</translation>
    </message>
    <message>
        <source>Hand-ins (*.handin)</source>
        <translation>提出ファイル (*.handin)</translation>
    </message>
    <message>
        <source>Give %1 to your teacher.</source>
        <translation>%1 を教員に提出してください。</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学習(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Start or Continue the Course</source>
        <translation>コースを開始/再開(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>用語集(&amp;G)</translation>
    </message>
    <message>
        <source>Open a Co&amp;urse…</source>
        <translation>コースを開く(&amp;U)…</translation>
    </message>
    <message>
        <source>Open a Course</source>
        <translation>コースを開く</translation>
    </message>
    <message>
        <source>Open the &amp;Bundled Course</source>
        <translation>同梱のコースを開く(&amp;B)</translation>
    </message>
    <message>
        <source>Hand &amp;In…</source>
        <translation>提出(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Kernel</source>
        <translation>新規カーネル(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Save &amp;Experiment As…</source>
        <translation>実験に名前を付けて保存(&amp;E)…</translation>
    </message>
    <message>
        <source>Edit Experiment as &amp;Text</source>
        <translation>実験をテキストとして編集(&amp;T)</translation>
    </message>
    <message>
        <source>Re&amp;vert Experiment</source>
        <translation>実験を保存時の状態に戻す(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>インポート(&amp;I)</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>エクスポート(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <comment>the menu&apos;s title, a noun</comment>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>Run (F5)</source>
        <translation>実行 (F5)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run as I &amp;Type</source>
        <translation>入力中に自動実行(&amp;T)</translation>
    </message>
    <message>
        <source>Search Si&amp;zes for the Cause</source>
        <translation>サイズを変えて原因を探索(&amp;Z)</translation>
    </message>
    <message>
        <source>Run as I type</source>
        <translation>入力中に自動実行</translation>
    </message>
    <message>
        <source>Runs after every edit that builds. A crash or a time-out switches it off.</source>
        <translation>編集してビルドが通るたびに実行します。クラッシュやタイムアウトが起きるとオフになります。</translation>
    </message>
    <message>
        <source>&amp;Pin the Last Run as Baseline</source>
        <translation>直前の実行をベースラインに固定(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Unpin the Baseline</source>
        <translation>ベースラインの固定を解除(&amp;U)</translation>
    </message>
    <message>
        <source>Try Every &amp;Memory Mode</source>
        <translation>すべてのメモリモードを試す(&amp;M)</translation>
    </message>
    <message>
        <source>Try Every Use of &amp;Queues</source>
        <translation>キューの使い方をすべて試す(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>レイアウトをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>プレゼンテーションモード(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>システム(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Search Commands…</source>
        <translation>コマンドを検索(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Doctor</source>
        <translation>診断(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Explain an Error…</source>
        <translation>エラーの解説(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;About CL Workbench</source>
        <translation>CL Workbench について(&amp;A)</translation>
    </message>
    <message>
        <source>About CL Workbench</source>
        <translation>CL Workbench について</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Qt について(&amp;Q)</translation>
    </message>
    <message>
        <source>That run cannot be read from the history.</source>
        <translation>その実行は履歴から読み込めません。</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディタ</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>ビルドログ</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>check incomplete</source>
        <translation>チェック未完了</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder.</source>
        <translation>%1 はフォルダなので書き込めません。</translation>
    </message>
    <message>
        <source>%1 is one of the inputs, and is not overwritten. Choose another name.</source>
        <translation>%1 は入力ファイルなので、上書きしません。別の名前を指定してください。</translation>
    </message>
    <message>
        <source>%1 is among the files that come with CL Workbench. Save in another folder.</source>
        <translation>%1 は CL Workbench に同梱のファイルです。別のフォルダに保存してください。</translation>
    </message>
    <message>
        <source>it is not a list, a range() or a list comprehension with one loop</source>
        <translation>リスト、range()、ループが 1 つのリスト内包表記のいずれでもありません</translation>
    </message>
    <message>
        <source>%1: Sound can be saved as .wav, .flac or .aiff.</source>
        <translation>%1: 音声は .wav、.flac、.aiff で保存できます。</translation>
    </message>
    <message>
        <source>%1: Files of type .%2 are not supported. Use .npy, .csv, .png or .wav, or add “as raw” after the name to take the bytes as they are.</source>
        <translation>%1: .%2 形式のファイルには対応していません。.npy、.csv、.png、.wav を使うか、バイト列のまま読むには名前の後に「as raw」を付けてください。</translation>
    </message>
    <message>
        <source>If the commas belong to the numbers, add “as decimal-commas” or “as thousands” after the file&apos;s name.</source>
        <translation>カンマが数値の一部なら、ファイル名の後に「as decimal-commas」か「as thousands」を付けてください。</translation>
    </message>
    <message>
        <source>The comma in “%1” may mark thousands or decimals.</source>
        <translation>「%1」のカンマは、桁区切りにも小数点にも読めます。</translation>
    </message>
    <message>
        <source>Its commas may separate columns, or mark decimals or thousands. Say which: add “as columns”, “as decimal-commas” or “as thousands” after the file&apos;s name.</source>
        <translation>カンマは、列の区切りにも、小数点にも、桁区切りにも読めます。ファイル名の後に「as columns」、「as decimal-commas」、「as thousands」のいずれかを付けてください。</translation>
    </message>
    <message>
        <source>Its spaces may separate columns or mark thousands. Say which: add “as columns” or “as thousands” after the file&apos;s name.</source>
        <translation>空白は、列の区切りにも桁区切りにも読めます。ファイル名の後に「as columns」か「as thousands」を付けてください。</translation>
    </message>
    <message>
        <source>Its rows have %1 numbers, but %2 has %3 components.</source>
        <translation>各行の数値は %1 個ですが、%2 の成分は %3 個です。</translation>
    </message>
    <message>
        <source>It is not an archive of NumPy arrays, as numpy.savez() writes them.</source>
        <translation>numpy.savez() が書き出す NumPy 配列のアーカイブではありません。</translation>
    </message>
    <message>
        <source>Its arrays are: %1. Name one after the file, as in data.npz:%2.</source>
        <translation>含まれる配列: %1。data.npz:%2 のように、ファイル名の後に 1 つ指定してください。</translation>
    </message>
    <message>
        <source>results not compared, %1</source>
        <translation>結果は未比較、%1</translation>
    </message>
    <message>
        <source>a NumPy array</source>
        <translation>NumPy 配列</translation>
    </message>
    <message>
        <source>a NumPy archive</source>
        <translation>NumPy アーカイブ</translation>
    </message>
    <message>
        <source>a table of numbers</source>
        <translation>数値の表</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>音声</translation>
    </message>
    <message>
        <source>raw bytes</source>
        <translation>生のバイト列</translation>
    </message>
    <message>
        <source>packed points</source>
        <translation>詰めて並べた点</translation>
    </message>
    <message>
        <source>Expected %1: read %2 as %3. Type %4, shape %5, elements: %6</source>
        <translation>%1 の期待値: %2 を%3として読み込み。型 %4、形状 %5、要素数: %6</translation>
    </message>
    <message>
        <source>Buffer %1: read %2 as %3. Type %4, shape %5, elements: %6</source>
        <translation>バッファ %1: %2 を%3として読み込み。型 %4、形状 %5、要素数: %6</translation>
    </message>
    <message>
        <source>check incomplete: it did not see everything, so there may be faults</source>
        <translation>チェック未完了: すべてを調べてはいないため、問題が残っているかもしれません</translation>
    </message>
    <message>
        <source>Launched %1: global size %2, local size left to the driver</source>
        <translation>%1 を起動: グローバルサイズ %2、ローカルサイズはドライバ任せ</translation>
    </message>
    <message>
        <source>Launched %1: global size %2, local size %3</source>
        <translation>%1 を起動: グローバルサイズ %2、ローカルサイズ %3</translation>
    </message>
    <message>
        <source>Launches of other sizes: %1</source>
        <translation>他のサイズでの起動: %1</translation>
    </message>
    <message>
        <source>Guessed: %1</source>
        <translation>推測した値: %1</translation>
    </message>
    <message>
        <source>“%1” could not be checked fully here, and has no marks yet.</source>
        <translation>「%1」はここでは完全にチェックできなかったため、まだ採点していません。</translation>
    </message>
    <message>
        <source>The heading “%1” does not say plainly in which unit the times are. Write it as “time (ms)”, with ns, µs, ms, s or min.</source>
        <translation>見出し「%1」からは時間の単位がはっきりしません。ns、µs、ms、s、min のいずれかを使い、「time (ms)」のように書いてください。</translation>
    </message>
    <message>
        <source>wrong at %1 of %2 points</source>
        <translation>%2 点中 %1 点で誤り</translation>
    </message>
    <message>
        <source>correct at only %1 of %2 points</source>
        <translation>正しいのは %2 点中 %1 点のみ</translation>
    </message>
    <message>
        <source>%1 by events, not checked: a wrong candidate would have passed too.</source>
        <translation>%1 (イベント計測)。未検証: 誤った候補でも合格していました。</translation>
    </message>
    <message>
        <source>%1 by events, with the same results as the experiment&apos;s own values.</source>
        <translation>%1 (イベント計測)。結果は実験自身の値のときと同じです。</translation>
    </message>
    <message>
        <source>fastest, not checked</source>
        <translation>最速、未検証</translation>
    </message>
    <message>
        <source>No array “%1” was accessed. The accessed arrays are: %2.</source>
        <translation>配列「%1」へのアクセスはありません。アクセスのあった配列: %2。</translation>
    </message>
    <message>
        <source>A work-group to include, numbered along x first</source>
        <translation>記録に含めるワークグループ。番号は x 方向から数えます</translation>
    </message>
    <message>
        <source>Work-items per warp in the model; by default 32</source>
        <translation>モデルのワープ幅。デフォルトは 32</translation>
    </message>
    <message>
        <source>Bytes per transaction in the model; by default 32</source>
        <translation>モデルのトランザクションサイズ。デフォルトは 32</translation>
    </message>
    <message>
        <source>Local memory banks in the model; by default 32</source>
        <translation>モデルのローカルメモリのバンク数。デフォルトは 32</translation>
    </message>
    <message>
        <source>This driver does not report registers or spills.</source>
        <translation>このドライバはレジスタやスピルの情報を提供しません。</translation>
    </message>
    <message>
        <source>Counted for one whole run:</source>
        <translation>実行全体 (1 回) のカウント結果:</translation>
    </message>
    <message>
        <source>Look for out-of-bounds writes on the device itself</source>
        <translation>実際のデバイス上で範囲外への書き込みを探します</translation>
    </message>
    <message>
        <source>%1 contains other results, and is not overwritten. Choose another name.</source>
        <translation>%1 には別の結果が入っているため、上書きしません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Merge the shards of a search</source>
        <translation>探索のシャードを 1 つにまとめます</translation>
    </message>
    <message>
        <source>Save them as one checkpoint, from which the whole search can continue</source>
        <translation>探索全体を再開できる 1 つのチェックポイントとして保存します</translation>
    </message>
    <message>
        <source>The host name, as you would give it to ssh</source>
        <translation>ホスト名 (ssh に指定するものと同じ)</translation>
    </message>
    <message>
        <source>The path of clwb-worker on that host, if it is not on the PATH</source>
        <translation>接続先での clwb-worker のパス (PATH にない場合)</translation>
    </message>
    <message>
        <source>The folder for the script, results and logs; the nodes must share it</source>
        <translation>スクリプト、結果、ログを保存するフォルダ。ノード間で共有されている必要があります</translation>
    </message>
    <message>
        <source>The path of clwb on the nodes; by default the same as here</source>
        <translation>ノード上の clwb のパス。デフォルトはこのマシンと同じ</translation>
    </message>
    <message>
        <source>%1 is given for two outputs. Give each its own file.</source>
        <translation>%1 が 2 つの出力先に指定されています。別々のファイルを指定してください。</translation>
    </message>
    <message>
        <source>Allow files from outside the experiment&apos;s folder to be included</source>
        <translation>実験のフォルダの外にあるファイルも含める</translation>
    </message>
    <message>
        <source>The name of a hand-in must end in %1, so that grading can find it.</source>
        <translation>提出ファイルの名前は %1 で終わる必要があります。採点時にこの名前で探します。</translation>
    </message>
    <message>
        <source>Also print its first N hints</source>
        <translation>最初の N 個のヒントも表示します</translation>
    </message>
    <message>
        <source>Copy the starter code into your work folder, and print the path</source>
        <translation>ひな形を作業フォルダにコピーし、そのパスを表示します</translation>
    </message>
    <message>
        <source>The answer file; by default the one in your work folder</source>
        <translation>解答ファイル。デフォルトは作業フォルダ内のもの</translation>
    </message>
    <message>
        <source>Repeat the inputs of an earlier check</source>
        <translation>以前の答え合わせと同じ入力を使います</translation>
    </message>
    <message>
        <source>The file to write; by default your id plus .handin</source>
        <translation>書き出すファイル。デフォルトは ID に .handin を付けた名前</translation>
    </message>
    <message>
        <source>An answer file from outside your work folder</source>
        <translation>作業フォルダの外にある解答ファイル</translation>
    </message>
    <message>
        <source>The course is graded on “%1”, not on %2. Change its course.toml or use another --device.</source>
        <translation>このコースは %2 ではなく「%1」で採点する設定です。course.toml か --device を変更してください。</translation>
    </message>
    <message>
        <source>The course&apos;s folder, which is created if needed</source>
        <translation>コースのフォルダ。なければ作成します</translation>
    </message>
    <message>
        <source>The folder for the CSV and HTML files; by default grades</source>
        <translation>CSV と HTML ファイルの保存先。デフォルトは grades</translation>
    </message>
    <message>
        <source>--api cannot be used with --open or --compare, and a folder cannot be compared.</source>
        <translation>--api は --open や --compare と併用できません。また、フォルダは比較できません。</translation>
    </message>
    <message>
        <source>Keep the user and host names in the saved report</source>
        <translation>保存するレポートにユーザー名とホスト名を残します</translation>
    </message>
    <message>
        <source>Try common host code mistakes, and show what the driver returns</source>
        <translation>ホストコードのよくある誤りを再現し、ドライバの応答を表示します</translation>
    </message>
    <message>
        <source>Run only this API experiment</source>
        <translation>指定した API 実験だけを実行します</translation>
    </message>
    <message>
        <source>Show where the time of a trace went, or make experiments from kernel captures</source>
        <translation>トレースの時間の内訳を表示するか、カーネルキャプチャから実験を作成します</translation>
    </message>
    <message>
        <source>Overwrite existing files</source>
        <translation>既存のファイルを上書きします</translation>
    </message>
    <message>
        <source>Export a kernel or an experiment as a standalone program</source>
        <translation>カーネルまたは実験を、単独のプログラムとして書き出します</translation>
    </message>
    <message>
        <source>The absolute tolerance; by default it scales with the values</source>
        <translation>絶対許容誤差。既定では値の大きさに合わせる</translation>
    </message>
    <message>
        <source>%1 has no saved tuned values for %2.</source>
        <translation>%1 には、%2 用のチューニング済みの値がありません。</translation>
    </message>
    <message>
        <source>Several streams need an output folder, and %1 is not a folder.</source>
        <translation>複数のストリームはフォルダにデコードしますが、%1 はフォルダではありません。</translation>
    </message>
    <message>
        <source>On %1, per sample. Real time is %2. Copying and computing are timed by events, and the rest by the host&apos;s clock, in one run.</source>
        <translation>%1 での 1 サンプルあたりの時間。実時間は %2 です。コピーと演算はイベント計測、それ以外はホスト計測で、1 回の実行の値です。</translation>
    </message>
    <message>
        <source>To test this, run clwb sweep with: %1</source>
        <translation>確かめるには、次を指定して clwb sweep で実行してください: %1</translation>
    </message>
    <message>
        <source>Compared with the baseline, over %1 rounds. Kernel: %2. With transfers: %3.</source>
        <translation>ベースラインとの比較 (%1 ラウンド)。カーネル: %2。転送込み: %3。</translation>
    </message>
    <message>
        <source>There is no break-even point, because the host and the device were timed over ranges that do not overlap.</source>
        <translation>ホストとデバイスの計測で値の範囲が重ならないため、損益分岐点はありません。</translation>
    </message>
    <message>
        <source>“%1” is not an option. The program and its arguments go after --.</source>
        <translation>「%1」というオプションはありません。プログラムとその引数は -- の後に指定してください。</translation>
    </message>
    <message>
        <source>A launch is captured while its program runs, so --capture cannot be used with --open.</source>
        <translation>起動はプログラムの実行中にキャプチャするため、--capture と --open は併用できません。</translation>
    </message>
    <message>
        <source>Make an experiment from the kernel&apos;s first or Nth launch; may be repeated</source>
        <translation>カーネルの最初の起動、または N 回目の起動を実験にします。複数回指定できます</translation>
    </message>
    <message>
        <source>Show a saved recording, and run nothing</source>
        <translation>保存済みの記録を表示します。何も実行しません</translation>
    </message>
    <message>
        <source>Compare with a saved recording</source>
        <translation>保存済みの記録と比較します</translation>
    </message>
    <message>
        <source>To continue, run the same command again, without --restart. Every key before %1 has been searched.</source>
        <translation>続けるには、--restart を付けずに同じコマンドを再実行してください。%1 より前の鍵はすべて探索済みです。</translation>
    </message>
    <message>
        <source>Keep the progress and the result in this file, and resume from it</source>
        <translation>進捗と結果をこのファイルに保存し、そこから再開します</translation>
    </message>
    <message>
        <source>Start again, ignoring the checkpoint</source>
        <translation>チェックポイントを無視して、最初からやり直します</translation>
    </message>
    <message>
        <source>Run alternately with this kernel or experiment, and report the speed-up</source>
        <translation>このカーネルまたは実験と交互に実行し、高速化率を求めます</translation>
    </message>
    <message>
        <source>Use the best values saved in the experiment for this device</source>
        <translation>実験に保存されている、このデバイス用の最良値を使います</translation>
    </message>
    <message>
        <source>Run at increasing sizes, to tell a watchdog timeout from a bad memory access</source>
        <translation>サイズを増やしながら実行し、ウォッチドッグのタイムアウトか不正なメモリアクセスかを見分けます</translation>
    </message>
    <message>
        <source>There are %L1 combinations, too many to count how many the constraints allow.</source>
        <translation>組み合わせが %L1 通りと多すぎるため、制約を満たすものを数えられません。</translation>
    </message>
    <message>
        <source>%1 is not the experiment being tuned, and is not overwritten. Choose another name.</source>
        <translation>%1 はチューニング中のものとは別の実験なので、上書きしません。別の名前を指定してください。</translation>
    </message>
    <message>
        <source>The values to try for a macro, @local or @options</source>
        <translation>マクロ、@local、または @options で試す値</translation>
    </message>
    <message>
        <source>A condition that every candidate must meet</source>
        <translation>すべての候補が満たすべき条件</translation>
    </message>
    <message>
        <source>A problem size; give several to tune for all of them at once</source>
        <translation>問題サイズ。複数指定すると、まとめてチューニングします</translation>
    </message>
    <message>
        <source>The step to time, by number or kernel name; by default all</source>
        <translation>計測するステップ (番号またはカーネル名)。デフォルトはすべて</translation>
    </message>
    <message>
        <source>Stop after this many tries; 500 if there is no other limit</source>
        <translation>この回数だけ試行したら停止します。ほかに制限がなければ 500</translation>
    </message>
    <message>
        <source>Start no new try after this time</source>
        <translation>この時間が過ぎたら、新しい試行を始めません</translation>
    </message>
    <message>
        <source>Stop after this many tries with no progress</source>
        <translation>改善のない試行がこの回数続いたら停止します</translation>
    </message>
    <message>
        <source>The seed for the strategy&apos;s random choices; by default 1</source>
        <translation>探索方式が使う乱数のシード。デフォルトは 1</translation>
    </message>
    <message>
        <source>Work-item %1 of its group, in warp %2</source>
        <translation>グループ内のワークアイテム %1、ワープ %2</translation>
    </message>
    <message>
        <source>A time is the median of the timed runs. The whiskers and the ± are half the distance between the quartiles.</source>
        <translation>時間は、計測した実行の中央値です。ひげと ± は四分位範囲の半分を表します。</translation>
    </message>
    <message>
        <source>System Language: %1</source>
        <translation>システムの言語: %1</translation>
    </message>
    <message>
        <source>the first half</source>
        <translation>前半</translation>
    </message>
    <message>
        <source>the second half</source>
        <translation>後半</translation>
    </message>
    <message>
        <source>components 0, 2, …</source>
        <translation>成分 0, 2, …</translation>
    </message>
    <message>
        <source>components 1, 3, …</source>
        <translation>成分 1, 3, …</translation>
    </message>
    <message>
        <source>component %1</source>
        <translation>成分 %1</translation>
    </message>
    <message>
        <source>components %1</source>
        <translation>成分 %1</translation>
    </message>
    <message>
        <source>“%1” is not NAME=VALUE. A name has letters, digits and _.</source>
        <translation>「%1」は「名前=値」の形式ではありません。名前に使えるのは英字、数字、_ です。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>NAME=VALUE</source>
        <translation>名前=値</translation>
    </message>
    <message>
        <source>Such as: N=1024 TILE=16. Enter sets them, and NAME= removes one.</source>
        <translation>例: N=1024 TILE=16。Enter キーで設定し、「名前=」で削除します。</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Pairs of buffers that swap places after each launch, such as: current, next</source>
        <translation>起動のたびに入れ替えるバッファの組。例: current, next</translation>
    </message>
    <message>
        <source>Buffer for %1</source>
        <translation>%1 のバッファ</translation>
    </message>
    <message>
        <source>%1, as the file says</source>
        <translation>%1 (ファイルの指定)</translation>
    </message>
    <message>
        <source>Reference source</source>
        <translation>リファレンスのソース</translation>
    </message>
    <message>
        <source>every output buffer</source>
        <translation>すべての出力バッファ</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Splits the launch into parts, for several devices or to overlap copying with computing.</source>
        <translation>複数のデバイスを使ったり、コピーと演算を並行させたりするために、起動を分割します。</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>実行の進行状況</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>サンプル</translation>
    </message>
    <message>
        <source>&amp;Optimise</source>
        <translation>最適化(&amp;O)</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>「%1」のページ</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>ようこそ(&amp;W)</translation>
    </message>
    <message>
        <source>CL Workbench %1

Edit, build, run and time OpenCL kernels.

Free software under the GNU General Public License, version 3 or later. It uses Qt, QCustomPlot, KSyntaxHighlighting and the Breeze icons. The credits for the speech data are in %2.</source>
        <translation>CL Workbench %1

OpenCL カーネルの編集、ビルド、実行、計測を行います。

GNU General Public License バージョン 3 以降に基づくフリーソフトウェアです。Qt、QCustomPlot、KSyntaxHighlighting、Breeze アイコンを使用しています。音声データのクレジットは %2 にあります。</translation>
    </message>
    <message>
        <source>&amp;Find Faults</source>
        <translation>誤り検出(&amp;F)</translation>
    </message>
    <message>
        <source>Find Stray Writes with &amp;Guard Zones</source>
        <translation>ガード領域で範囲外書き込みを検出(&amp;G)</translation>
    </message>
    <message>
        <source>Runs the kernel, times it, and compares its result with the reference.</source>
        <translation>カーネルを実行して時間を計測し、結果をリファレンスと比較します。</translation>
    </message>
    <message>
        <source>Stops what the device is doing (Shift+F5).</source>
        <translation>デバイスで実行中の処理を停止します (Shift+F5)。</translation>
    </message>
    <message>
        <source>Record a program</source>
        <translation>プログラムの記録</translation>
    </message>
    <message>
        <source>Another program&apos;s OpenCL calls</source>
        <translation>別のプログラムの OpenCL 呼び出し</translation>
    </message>
    <message>
        <source>Imported trace</source>
        <translation>インポートしたトレース</translation>
    </message>
    <message>
        <source>Code</source>
        <comment>a mode</comment>
        <translation>コード</translation>
    </message>
    <message>
        <source>Edit and run a kernel, and find its faults</source>
        <translation>カーネルを編集、実行し、誤りを見つけます</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>最適化</translation>
    </message>
    <message>
        <source>See where the time goes, and make the kernel faster</source>
        <translation>どこで時間がかかっているかを調べ、カーネルを高速化します</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Follow the course</source>
        <translation>コースに沿って学びます</translation>
    </message>
    <message>
        <source>See the devices, and why OpenCL does not work</source>
        <translation>デバイスの情報と、OpenCL が動かない原因を調べます</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>応用例</translation>
    </message>
    <message>
        <source>Run two real programs: a key search and a speech decoder</source>
        <translation>鍵探索と音声デコーダの、2 つの本格的なプログラムを実行します</translation>
    </message>
    <message>
        <source>Timing chart</source>
        <translation>実行時間のグラフ</translation>
    </message>
    <message>
        <source>Runs and baseline</source>
        <translation>実行とベースライン</translation>
    </message>
    <message>
        <source>Host calls</source>
        <translation>ホスト呼び出し</translation>
    </message>
    <message>
        <source>Peak speeds</source>
        <translation>ピーク性能</translation>
    </message>
    <message>
        <source>RC5-72 key search</source>
        <translation>RC5-72 鍵探索</translation>
    </message>
    <message>
        <source>LPCNet speech decoder</source>
        <translation>LPCNet 音声デコーダ</translation>
    </message>
    <message>
        <source>Press Enter or double-click to run the experiment with these values.</source>
        <translation>Enter キーまたはダブルクリックで、この値を使って実験を実行します。</translation>
    </message>
    <message>
        <source>%1%2: %3</source>
        <translation>%1%2: %3</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>This cause is proven: the fix was tried in a separate test, and it helped.</source>
        <translation>この原因は確認済みです。対処法を別途テストしたところ、効果がありました。</translation>
    </message>
    <message>
        <source>%1 The fix was tried in a separate test, and did not help by itself.</source>
        <translation>%1対処法を別途テストしましたが、それだけでは解決しませんでした。</translation>
    </message>
    <message>
        <source>%1 is a different kind of file, so it is not overwritten. Choose another name, or delete it first.</source>
        <translation>%1 は書き込もうとしているものと種類が違うファイルなので、上書きしません。別の名前を指定するか、先に削除してください。</translation>
    </message>
    <message>
        <source>The range “%1” does not increase from its first value to its last.</source>
        <translation>範囲「%1」が、最初の値から最後の値へ増加していません。</translation>
    </message>
    <message>
        <source>“%1” is not a parameter name, a compiler flag or one of %2.</source>
        <translation>「%1」は、パラメータ名、コンパイラのフラグ、%2 のいずれでもありません。</translation>
    </message>
    <message>
        <source>An %1 needs %2 dimensions, as in %3, with one %4 for each pixel.</source>
        <translation>%1 には %3 のような %2 次元のサイズと、ピクセルごとに 1 つの %4 が必要です。</translation>
    </message>
    <message>
        <source>A size has at most three dimensions.</source>
        <translation>サイズは 3 次元までです。</translation>
    </message>
    <message>
        <source>“%1” is %2, but a whole number below 2**63 is needed. // divides and rounds down.</source>
        <translation>「%1」は %2 ですが、2**63 未満の整数が必要です。// を使うと切り捨て除算になります。</translation>
    </message>
    <message>
        <source>“%1” is a word, but a number is needed</source>
        <translation>「%1」は単語ですが、数値が必要です</translation>
    </message>
    <message>
        <source>A number of parts cannot be given for a single queue.</source>
        <translation>単一のキューには分割数を指定できません。</translation>
    </message>
    <message>
        <source>A launch can be split into 2 to %1 parts here.</source>
        <translation>ここで指定できる起動の分割数は 2〜%1 です。</translation>
    </message>
    <message>
        <source>All steps together can make from 0 to %1 launches.</source>
        <translation>全ステップの起動回数の合計は 0〜%1 にしてください。</translation>
    </message>
    <message>
        <source>Line %1 ends in a letter that is not UTF-8. The compiler would read its last byte as a backslash, and the next line as part of the comment. Save the file as UTF-8.</source>
        <translation>%1 行目の末尾の文字が UTF-8 ではありません。コンパイラはその最後のバイトをバックスラッシュと見なし、次の行もコメントの一部として扱ってしまいます。ファイルを UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>%1 takes one number, not “%2”. Use a point for decimals.</source>
        <translation>%1 には「%2」ではなく数値を 1 つ指定してください。小数点はピリオドです。</translation>
    </message>
    <message>
        <source>%1 takes %2 numbers (%3), or one for all, but “%4” has %5.</source>
        <translation>%1 には数値を %2 個 (%3)、または全成分共通で 1 個指定しますが、「%4」には %5 個あります。</translation>
    </message>
    <message>
        <source>“%1” is not a sampler setting. The settings are: %2.</source>
        <translation>サンプラに「%1」は指定できません。選択肢: %2。</translation>
    </message>
    <message>
        <source>A %1 takes %2 bytes, but these %3 bytes match %4 packed points of %5. Add “as packed” after the file&apos;s name, pad each point to four numbers, or take a pointer to %6 and use vload3.</source>
        <translation>%1 は %2 バイトですが、この %3 バイトは %5 バイトに詰めた点 %4 個に相当します。ファイル名の後に「as packed」を付けるか、各点を 4 つの数値にパディングするか、%6 へのポインターを受け取って vload3 を使ってください。</translation>
    </message>
    <message>
        <source>Both decimal points and decimal commas appear by row %1. Save it with points only.</source>
        <translation>%1 行目までに、小数点としてピリオドとカンマの両方が使われています。ピリオドだけで保存してください。</translation>
    </message>
    <message>
        <source>In a file with semicolons, the point in “%1” may mark thousands or decimals. For thousands, add “as thousands” after the file&apos;s name. For decimals, save it with commas between the columns.</source>
        <translation>セミコロン区切りでは、「%1」の点は桁区切りにも小数点にも読めます。桁区切りなら、ファイル名の後に「as thousands」を付けてください。小数点なら、列をカンマで区切って保存してください。</translation>
    </message>
    <message>
        <source>Its first row only numbers the columns, as pandas&apos; default headings do. Save it with header=False, or add “as columns” after the file&apos;s name if that row is data.</source>
        <translation>最初の行は、pandas の既定の見出しのように列の番号を並べただけです。header=False で保存するか、この行がデータならファイル名の後に「as columns」を付けてください。</translation>
    </message>
    <message>
        <source>Its first column has no heading, and may hold only row numbers. Give it one, or save the table without it, as with index=False.</source>
        <translation>最初の列に見出しがなく、単なる行番号の可能性があります。見出しを付けるか、index=False などでこの列を除いて表を保存してください。</translation>
    </message>
    <message>
        <source>different results, %1</source>
        <translation>結果が異なる、%1</translation>
    </message>
    <message>
        <source>check failed, perhaps because of a guessed size or value</source>
        <translation>チェック不合格 (推測したサイズや値が原因の可能性あり)</translation>
    </message>
    <message>
        <source>The guard zones show no out-of-bounds write</source>
        <translation>ガード領域への書き込みはありません</translation>
    </message>
    <message>
        <source>The kernels of the workload “%1” cannot be inspected.</source>
        <translation>ワークロード「%1」のカーネルは調べられません。</translation>
    </message>
    <message>
        <source>Bytes from the experiment, operations counted</source>
        <translation>バイト数は実験の指定値、演算数はカウント値</translation>
    </message>
    <message>
        <source>Operations from the experiment, bytes counted</source>
        <translation>演算数は実験の指定値、バイト数はカウント値</translation>
    </message>
    <message>
        <source>Bytes and operations counted</source>
        <translation>バイト数と演算数はカウント値</translation>
    </message>
    <message>
        <source>Put the command to distribute after --. It must begin with “tune” or “rc5 search”.</source>
        <translation>分散するコマンドを -- の後に指定してください。「tune」または「rc5 search」で始まるコマンドです。</translation>
    </message>
    <message>
        <source>%1 is not a course: none of its folders has a lesson.toml.</source>
        <translation>%1 はコースではありません。lesson.toml を含むフォルダがありません。</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 hand-ins, or of %3 in total.</source>
        <translation>%1 の提出物が、上限の %2 件または合計 %3 を超えています。</translation>
    </message>
    <message>
        <source>It is not a hand-in.</source>
        <translation>提出物ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a regular expression: %2</source>
        <translation>「%1」は正規表現ではありません: %2</translation>
    </message>
    <message>
        <source>text.md has no text under “&lt;!-- mistake %1 --&gt;”</source>
        <translation>text.md の「&lt;!-- mistake %1 --&gt;」の下に文がありません</translation>
    </message>
    <message>
        <source>a host code lesson can have only cases, rules and mistakes</source>
        <translation>ホストコードのレッスンに指定できるのは、ケース、ルール、誤りだけです</translation>
    </message>
    <message>
        <source>What a null platform means is up to the loader. Some use a default platform, some use the first, and some return -32, so a program that works here may fail elsewhere.</source>
        <translation>NULL のプラットフォームの扱いはローダ次第です。デフォルトを使うもの、最初のものを使うもの、-32 を返すものがあり、ここで動くプログラムが他では失敗することがあります。</translation>
    </message>
    <message>
        <source>Each driver is a separate platform, and their order differs between machines. The answer is -1 if that one platform has no GPU.</source>
        <translation>ドライバはそれぞれ独立したプラットフォームで、その順序はマシンによって異なります。そのプラットフォームに GPU がなければ -1 が返ります。</translation>
    </message>
    <message>
        <source>The list is pairs of a known key and its value, and ends with 0. Without that 0 the driver reads past the end, and fails only sometimes.</source>
        <translation>リストは既知のキーと値の組を並べ、0 で終端します。この 0 がないとドライバはその先まで読み続け、時々しか失敗しません。</translation>
    </message>
    <message>
        <source>clEnqueueWaitForEvents makes later commands of the queue wait. The host does not wait.</source>
        <translation>clEnqueueWaitForEvents が待たせるのは、キューの後続のコマンドです。ホストはそのまま先に進みます。</translation>
    </message>
    <message>
        <source>While the host waits for one queue, the other has nothing to do. Enqueue and flush work on all queues, then wait. With one device, this uses two queues on it.</source>
        <translation>ホストが一方のキューを待つ間、もう一方は何もしていません。すべてのキューに投入してフラッシュしてから待ってください。デバイスが 1 つの場合、この実験はその上の 2 つのキューを使います。</translation>
    </message>
    <message>
        <source>A missing wait list</source>
        <translation>待機リストの指定漏れ</translation>
    </message>
    <message>
        <source>A read with CL_FALSE may return at once and fill the memory later. Using the data too early gives no error.</source>
        <translation>CL_FALSE の読み出しはすぐに戻り、後でメモリを埋めることがあります。使うのが早すぎてもエラーは出ません。</translation>
    </message>
    <message>
        <source>Event times from a queue without profiling</source>
        <translation>プロファイリングが無効なキューのイベント時刻</translation>
    </message>
    <message>
        <source>Event times read too early</source>
        <translation>早すぎるイベント時刻の取得</translation>
    </message>
    <message>
        <source>The call returns as soon as the command is in the queue, so its time is the same for every size. The event gives the kernel&apos;s time.</source>
        <translation>呼び出しはコマンドがキューに入るとすぐ戻るため、その時間はサイズによらず同じです。カーネルの時間はイベントから得られます。</translation>
    </message>
    <message>
        <source>This driver&apos;s response</source>
        <translation>このドライバの応答</translation>
    </message>
    <message>
        <source>It is not a report from clwb doctor.</source>
        <translation>clwb doctor のレポートではありません。</translation>
    </message>
    <message>
        <source>Drivers are registered in</source>
        <translation>ドライバの登録場所</translation>
    </message>
    <message>
        <source>permission denied; group %1</source>
        <translation>権限なし (グループ %1)</translation>
    </message>
    <message>
        <source>Driver check steps</source>
        <translation>ドライバの検査段階</translation>
    </message>
    <message>
        <source>No differences in the system, the drivers or the environment variables.</source>
        <translation>システム、ドライバ、環境変数に違いはありません。</translation>
    </message>
    <message>
        <source>No error has exactly this name. Similar names: %1.</source>
        <translation>この名前に完全に一致するエラーはありません。似ているもの: %1。</translation>
    </message>
    <message>
        <source>No known OpenCL error code, name or message was found in this text.</source>
        <translation>既知の OpenCL のエラーコード、名前、メッセージは含まれていません。</translation>
    </message>
    <message>
        <source>%1 has “%2” where a size is expected.</source>
        <translation>%1 で、サイズがあるべき位置に「%2」があります。</translation>
    </message>
    <message>
        <source>Allocate buffers on the device, and copy the inputs there.</source>
        <translation>デバイスにバッファを確保し、入力をコピーします。</translation>
    </message>
    <message>
        <source>An enqueue call returns at once. Its event records when the kernel ran.</source>
        <translation>エンキュー呼び出しはすぐに戻ります。カーネルの実行時刻はイベントに記録されます。</translation>
    </message>
    <message>
        <source>Choose the device. A context owns its memory, and a queue receives its commands.</source>
        <translation>デバイスを選びます。コンテキストがメモリを所有し、キューがコマンドを受け付けます。</translation>
    </message>
    <message>
        <source>A bundled workload has its own host code, and cannot be exported as a program.</source>
        <translation>同梱のワークロードは専用のホストコードを持つため、プログラムとしてエクスポートできません。</translation>
    </message>
    <message>
        <source>It has host calls, but no device times. Record it with cliloader -ccl -cds -dv.</source>
        <translation>ホストの呼び出しはありますが、デバイス側の時刻がありません。cliloader -ccl -cds -dv で記録してください。</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>情報なし</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>%1: faster than %2 from about %3 = %4 upwards.</source>
        <translation>%1: およそ %3 = %4 以上で「%2」より高速です。</translation>
    </message>
    <message>
        <source>%1: faster than %2 at every point.</source>
        <translation>%1: すべての測定点で「%2」より高速です。</translation>
    </message>
    <message>
        <source>Other queues</source>
        <translation>その他のキュー</translation>
    </message>
    <message>
        <source>exit status unknown</source>
        <translation>終了状態は不明</translation>
    </message>
    <message>
        <source>Total (events)</source>
        <translation>合計 (イベント)</translation>
    </message>
    <message>
        <source>Total (host clock)</source>
        <translation>合計 (ホスト計測)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Duration (host clock)</source>
        <translation>所要時間 (ホスト計測)</translation>
    </message>
    <message>
        <source>The two runs were not timed alternately, and their results are not checked. A change in the machine&apos;s load also shows as a difference.</source>
        <translation>2 つの実行は交互に計測したものではなく、結果も未検証です。マシンの負荷の変化も差として現れます。</translation>
    </message>
    <message>
        <source>The objective “%1” is not the number or kernel name of a step. The steps are: %2.</source>
        <translation>計測対象「%1」は、ステップの番号でもカーネル名でもありません。ステップ: %2。</translation>
    </message>
    <message>
        <source>The limit on tries was reached.</source>
        <translation>試行回数の上限に達しました。</translation>
    </message>
    <message>
        <source>The time limit was reached.</source>
        <translation>時間の上限に達しました。</translation>
    </message>
    <message>
        <source>%1 by events, correct according to the reference.</source>
        <translation>%1 (イベント計測、リファレンスと結果一致)。</translation>
    </message>
    <message>
        <source>Speed-up over the starting values: %L1×.</source>
        <translation>開始時の値の %L1 倍の速さです。</translation>
    </message>
    <message>
        <source>Reused from an earlier search: %L1.</source>
        <translation>以前の探索から引き継いだ結果: %L1 件。</translation>
    </message>
    <message>
        <source>The constraint “%1” uses %2, which is not a parameter.</source>
        <translation>制約「%1」が使っている %2 は、パラメータではありません。</translation>
    </message>
    <message>
        <source>The constraints rejected %L1 combinations in a row. Shorten the lists of values.</source>
        <translation>%L1 通りの組み合わせが連続して制約で除外されました。値のリストを短くしてください。</translation>
    </message>
    <message>
        <source>“invalidity” is “%1”, which is not one of %2.</source>
        <translation>「invalidity」が「%1」で、%2 のいずれでもありません。</translation>
    </message>
    <message>
        <source>In step 2, %1 % of the time is spent on copying and launching. A minute of speech would take %2.</source>
        <translation>段階 2 では、時間の %1 % がコピーと起動に費やされます。1 分の音声に %2 かかる計算です。</translation>
    </message>
    <message>
        <source>The largest transfers upload at %1 GB/s and download at %2, or at %3 and %4 with pinned memory.</source>
        <translation>最大サイズの転送は、アップロード %1 GB/s、ダウンロード %2 GB/s です。ピン留めメモリではそれぞれ %3 GB/s、%4 GB/s です。</translation>
    </message>
    <message>
        <source>A kernel starts %1 µs after it is queued; a launch costs %2 µs if you wait for it, and %3 µs in a batch of 256.</source>
        <translation>カーネルはキュー投入の %1 µs 後に開始します。起動 1 回のコストは、毎回待つと %2 µs、256 回まとめると %3 µs です。</translation>
    </message>
    <message>
        <source>%1 work-items run in lockstep, as a warp or wavefront.</source>
        <translation>%1 個のワークアイテムが、ワープ (ウェーブフロント) として同じ命令を同時に実行します。</translation>
    </message>
    <message>
        <source>Cannot tell the warp width: the rate shows no jump, as when work-items run one after another on a CPU.</source>
        <translation>ワープ幅を判定できません。CPU でワークアイテムが順に実行されるときのように、速度に段差がありません。</translation>
    </message>
    <message>
        <source>There is no measurable cost when neighbouring work-items take different paths.</source>
        <translation>隣接するワークアイテムが別の経路を通っても、測定できるほどのコストはありません。</translation>
    </message>
    <message>
        <source>When neighbouring work-items take two paths, they need %1 times as long; with 32 paths, %2 times.</source>
        <translation>隣接するワークアイテムが 2 つの経路に分かれると %1 倍、32 の経路では %2 倍の時間がかかります。</translation>
    </message>
    <message>
        <source>Cannot tell any cache size: the read time shows no jump.</source>
        <translation>キャッシュのサイズを判定できません。読み出し時間に段差がありません。</translation>
    </message>
    <message>
        <source>Data or page-table caches fill up near %1, and a read takes from %2 to %3 ns.</source>
        <translation>データまたはページテーブルのキャッシュは %1 付近でいっぱいになり、読み出しには %2〜%3 ns かかります。</translation>
    </message>
    <message>
        <source>Strided reads have no measurable extra cost.</source>
        <translation>ストライド読み出しには、測定できるほどの追加コストはありません。</translation>
    </message>
    <message>
        <source>It makes no clear difference whether work-items all read one address or 32 different ones.</source>
        <translation>全ワークアイテムが同じアドレスを読んでも、32 個のアドレスを読む場合と明確な差はありません。</translation>
    </message>
    <message>
        <source>When all work-items read one address instead of 32, the speed-up is %1× in global memory, %2× in constant and %3× in local.</source>
        <translation>全ワークアイテムが同じアドレスを読む速さは、32 個のアドレスを読む場合に比べ、グローバルメモリで %1 倍、コンスタントメモリで %2 倍、ローカルメモリで %3 倍です。</translation>
    </message>
    <message>
        <source>Work-items on the same path</source>
        <translation>同じ経路のワークアイテム数</translation>
    </message>
    <message>
        <source>Its list of remaining keys does not match its range.</source>
        <translation>未探索として記載された鍵が、探索範囲と合いません。</translation>
    </message>
    <message>
        <source>%1 in total, %2 left</source>
        <translation>合計 %1、残り %2</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>アドバイス</translation>
    </message>
    <message>
        <source>Launch</source>
        <comment>the panel of launch settings</comment>
        <translation>起動設定</translation>
    </message>
    <message>
        <source>Look for bad accesses, races and other faults</source>
        <translation>不正なアクセス、データ競合などの誤りを探す</translation>
    </message>
    <message>
        <source>Also count bytes and operations</source>
        <translation>バイト数と演算数も数える</translation>
    </message>
    <message>
        <source>Launch %1, %2, work-item %3</source>
        <translation>起動 %1、%2、ワークアイテム %3</translation>
    </message>
    <message>
        <source>%1 is out of bounds</source>
        <translation>%1 は範囲外です</translation>
    </message>
    <message>
        <source>%1: work-item %2 of %3 writes %4 in launch %5</source>
        <translation>%1: 起動 %5 で %3 のワークアイテム %2 が %4 を書き込み</translation>
    </message>
    <message>
        <source>No kernel writes %1[%2], so it keeps the value that it was filled with.</source>
        <translation>%1[%2] に書き込むカーネルはないため、初期値のままです。</translation>
    </message>
    <message>
        <source>Give --item, or --why, or both --line and --watch.</source>
        <translation>--item、--why、または --line と --watch の両方を指定してください。</translation>
    </message>
    <message>
        <source>No work-item gets to that line.</source>
        <translation>その行に到達するワークアイテムはありません。</translation>
    </message>
    <message>
        <source>Follow a work-item, watch an expression, or see who wrote an element</source>
        <translation>ワークアイテムの追跡、式のウォッチ、要素の書き込み元の確認</translation>
    </message>
    <message>
        <source>The launch to look at, counted from 1</source>
        <translation>調べる起動 (1 から数える)</translation>
    </message>
    <message>
        <source>List the steps of the work-item with this global id</source>
        <translation>このグローバル ID のワークアイテムのステップを一覧する</translation>
    </message>
    <message>
        <source>Where --watch is evaluated, before the line runs</source>
        <translation>--watch を評価する場所 (その行の実行前)</translation>
    </message>
    <message>
        <source>Evaluate this OpenCL C in each work-item that gets there</source>
        <translation>そこに到達する各ワークアイテムでこの OpenCL C を評価する</translation>
    </message>
    <message>
        <source>List the writes of this element, in order</source>
        <translation>この要素への書き込みを順に一覧する</translation>
    </message>
    <message>
        <source>A parameter&apos;s value, or a range to try, such as N=1..5000</source>
        <translation>パラメーターの値、または N=1..5000 のような試す範囲</translation>
    </message>
    <message>
        <source>Compare with the same kernels in this file</source>
        <translation>このファイルの同じカーネルと比較する</translation>
    </message>
    <message>
        <source>How long to search; by default 10</source>
        <translation>探索する秒数 (既定は 10)</translation>
    </message>
    <message>
        <source>Look for a size or an input at which a kernel fails</source>
        <translation>カーネルが失敗するサイズや入力を探す</translation>
    </message>
    <message>
        <source>Gives the random buffers other values; by default 0</source>
        <translation>乱数バッファの値を変える (既定は 0)</translation>
    </message>
    <message>
        <source>The file has no kernel.</source>
        <translation>ファイルにカーネルがありません。</translation>
    </message>
    <message>
        <source>The file has no kernel “%1”.</source>
        <translation>ファイルにカーネル「%1」がありません。</translation>
    </message>
    <message>
        <source>Show a kernel&apos;s assembly, registers and occupancy on a GPU that need not be here</source>
        <translation>手元にない GPU でのカーネルのアセンブリ、レジスタ、占有率を表示する</translation>
    </message>
    <message>
        <source>Such as gfx1030, sm_90 or acm-g10; by default several are compared</source>
        <translation>gfx1030、sm_90、acm-g10 など。既定では複数を比較</translation>
    </message>
    <message>
        <source>Trying the advice…</source>
        <translation>助言を試しています…</translation>
    </message>
    <message>
        <source>Also count each line&apos;s work, and estimate its share of the time</source>
        <translation>各行の処理量も数え、時間の割合を推定する</translation>
    </message>
    <message>
        <source>Like --lines, and try each mechanical change on a copy</source>
        <translation>--lines に加えて、機械的な変更をコピーで試す</translation>
    </message>
    <message>
        <source>Profiling the lines…</source>
        <translation>行をプロファイルしています…</translation>
    </message>
    <message>
        <source>Measuring the device&apos;s peaks…</source>
        <translation>デバイスのピーク性能を測定しています…</translation>
    </message>
    <message>
        <source>Add --try-advice to try that on a copy.</source>
        <translation>--try-advice を付けると、コピーで試せます。</translation>
    </message>
    <message>
        <source>Empty the device&apos;s caches before each repeat</source>
        <translation>繰り返しのたびにデバイスのキャッシュを空にする</translation>
    </message>
    <message>
        <source>Recorded accesses (*.accesses)</source>
        <translation>アクセスの記録 (*.accesses)</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>ブレークポイント</translation>
    </message>
    <message>
        <source>Stop on line %1 only if this OpenCL C is true:</source>
        <translation>この OpenCL C が真のときだけ %1 行目で止める:</translation>
    </message>
    <message>
        <source>&amp;Debug or Continue</source>
        <translation>デバッグ/続行(&amp;D)</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>デバッグ</translation>
    </message>
    <message>
        <source>Goes to the next breakpoint (F8). Click a line&apos;s number to set one.</source>
        <translation>次のブレークポイントへ進みます (F8)。行番号をクリックすると設定できます。</translation>
    </message>
    <message>
        <source>Continue Backwards</source>
        <translation>逆方向に続行</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>ステップバック</translation>
    </message>
    <message>
        <source>Step Over</source>
        <translation>ステップオーバー</translation>
    </message>
    <message>
        <source>Step Into</source>
        <translation>ステップイン</translation>
    </message>
    <message>
        <source>Step Back Into</source>
        <translation>逆方向にステップイン</translation>
    </message>
    <message>
        <source>Step Out</source>
        <translation>ステップアウト</translation>
    </message>
    <message>
        <source>Go to the Next Barrier</source>
        <translation>次のバリアへ</translation>
    </message>
    <message>
        <source>&amp;End Debugging</source>
        <translation>デバッグを終了(&amp;E)</translation>
    </message>
    <message>
        <source>Ends debugging (Ctrl+Shift+F8). So does an edit.</source>
        <translation>デバッグを終了します (Ctrl+Shift+F8)。編集しても終了します。</translation>
    </message>
    <message>
        <source>Find a &amp;Failing Input</source>
        <translation>失敗する入力を探す(&amp;F)</translation>
    </message>
    <message>
        <source>Tries awkward sizes and inputs for 10 s, and opens the smallest case that fails in the debugger.</source>
        <translation>際どいサイズと入力を 10 秒間試し、失敗する最小のケースをデバッガーで開きます。</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>ブレークポイントの切り替え(&amp;B)</translation>
    </message>
    <message>
        <source>Breakpoint with a &amp;Condition…</source>
        <translation>条件付きブレークポイント(&amp;C)…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Another seed gives the random buffers other values.</source>
        <translation>シードを変えると、乱数バッファの値が変わります。</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>デバッグ(&amp;D)</translation>
    </message>
    <message>
        <source>Show &amp;Memory Accesses</source>
        <translation>メモリアクセスを表示(&amp;M)</translation>
    </message>
    <message>
        <source>Record and &amp;Save Accesses…</source>
        <translation>アクセスを記録して保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Run with a &amp;Cold Cache</source>
        <translation>キャッシュを空にして実行(&amp;C)</translation>
    </message>
    <message>
        <source>Find Faults</source>
        <translation>誤り検出</translation>
    </message>
    <message>
        <source>Checks for bad accesses, races, uninitialised values and divergent barriers (F7).</source>
        <translation>不正なアクセス、データ競合、未初期化の値、分岐するバリアを調べます (F7)。</translation>
    </message>
    <message>
        <source>Search sizes for the cause</source>
        <translation>サイズを変えて原因を探索</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>このデバイス</translation>
    </message>
    <message>
        <source>Other GPUs</source>
        <translation>ほかの GPU</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>A launch in parts cannot be timed with a cold cache.</source>
        <translation>分割した起動は、キャッシュを空にして測定できません。</translation>
    </message>
    <message>
        <source>%1 has no work-item (%2). Its work-items go from %3 to %4.</source>
        <translation>%1 にワークアイテム (%2) はありません。ワークアイテムは %3 から %4 までです。</translation>
    </message>
    <message>
        <source>There is no launch %1. The launches go from 1 to %2.</source>
        <translation>起動 %1 はありません。起動は 1 から %2 までです。</translation>
    </message>
    <message>
        <source>A workload chooses its own sizes, so they cannot be varied.</source>
        <translation>ワークロードはサイズを自分で決めるため、サイズは変えられません。</translation>
    </message>
    <message>
        <source>No statement of the kernels that run begins on line %1 of %2.</source>
        <translation>実行されるカーネルの文で、%2 の %1 行目から始まるものはありません。</translation>
    </message>
    <message>
        <source>“%1” cannot be evaluated there: %2</source>
        <translation>そこでは「%1」を評価できません: %2</translation>
    </message>
    <message>
        <source>There is no buffer “%1”. There are: %2.</source>
        <translation>バッファ「%1」はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>%1 has no element %2. Its elements go from 0 to %3.</source>
        <translation>%1 に要素 %2 はありません。要素は 0 から %3 までです。</translation>
    </message>
    <message>
        <source>Only a number, a vector or a struct can be watched.</source>
        <translation>ウォッチできるのは数値、ベクトル、構造体だけです。</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>レジスタ</translation>
    </message>
    <message>
        <source>local memory</source>
        <translation>ローカルメモリ</translation>
    </message>
    <message>
        <source>the number of groups</source>
        <translation>グループ数</translation>
    </message>
    <message>
        <source>the group size</source>
        <translation>グループサイズ</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>レジスタ</translation>
    </message>
    <message>
        <source>Spilled</source>
        <translation>スピル</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>プライベート</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>ベクトル</translation>
    </message>
    <message>
        <source>Scalar</source>
        <translation>スカラー</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>制御</translation>
    </message>
    <message>
        <source>Occupancy in groups of %1</source>
        <translation>占有率 (グループサイズ %1)</translation>
    </message>
    <message>
        <source>%1 %, limited by %2</source>
        <translation>%1 %、制限: %2</translation>
    </message>
    <message>
        <source>There is no target “%1”. There are: %2.</source>
        <translation>ターゲット「%1」はありません。あるのは %2 です。</translation>
    </message>
    <message>
        <source>Time (estimate)</source>
        <translation>時間 (推定)</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>変更前</translation>
    </message>
    <message>
        <source>Executions</source>
        <translation>実行回数</translation>
    </message>
    <message>
        <source>Float ops</source>
        <translation>float 演算</translation>
    </message>
    <message>
        <source>Double ops</source>
        <translation>double 演算</translation>
    </message>
    <message>
        <source>Integer ops</source>
        <translation>整数演算</translation>
    </message>
    <message>
        <source>Costly ops</source>
        <translation>高コスト演算</translation>
    </message>
    <message>
        <source>Global bytes</source>
        <translation>グローバル (バイト)</translation>
    </message>
    <message>
        <source>Local bytes</source>
        <translation>ローカル (バイト)</translation>
    </message>
    <message>
        <source>Transactions / best</source>
        <translation>トランザクション / 最良</translation>
    </message>
    <message>
        <source>Atomics per place</source>
        <translation>1 か所のアトミック数</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Times are estimates, from costs measured on this device. Executions, operations and bytes are exact. What is said of warps comes from some groups, by a model of a GPU.</source>
        <translation>時間は、このデバイスで測ったコストからの推定です。実行回数、演算数、バイト数は正確です。ワープに関する値は、一部のグループから GPU のモデルで求めています。</translation>
    </message>
    <message>
        <source>Tried on a copy: %1. %2</source>
        <translation>コピーで試した結果: %1。%2</translation>
    </message>
    <message>
        <source>Tried on a copy: %1; %2.</source>
        <translation>コピーで試した結果: %1、%2。</translation>
    </message>
    <message>
        <source>The results are the same as the baseline&apos;s.</source>
        <translation>結果はベースラインと同じです。</translation>
    </message>
    <message>
        <source>Add --lines to see which lines take the time.</source>
        <translation>どの行に時間がかかるかを見るには --lines を付けてください。</translation>
    </message>
    <message>
        <source>Find the line that crashed</source>
        <translation>クラッシュした行を探す</translation>
    </message>
    <message>
        <source>The whole card used %L1 J in %2, at a mean of %L3 W.</source>
        <translation>カード全体で %2 の間に %L1 J を消費しました (平均 %L3 W)。</translation>
    </message>
    <message>
        <source>Times are estimates, from costs measured on this device. Counts are exact for the whole run; those of warps follow a model of a GPU.</source>
        <translation>時間は、このデバイスで測定したコストに基づく推定値です。回数は実行全体の正確な値で、ワープに関する値は GPU のモデルに従います。</translation>
    </message>
    <message>
        <source>Tried on a copy: %1, with the same results and no fault.</source>
        <translation>コピーで試した結果: %1。結果は同じで、不具合もありません。</translation>
    </message>
    <message>
        <source>--replace can be combined only with --out.</source>
        <translation>--replace と一緒に使えるのは --out だけです。</translation>
    </message>
    <message>
        <source>--check and --replace run the program, so they cannot be used with --open.</source>
        <translation>--check と --replace はプログラムを実行するため、--open と一緒には使えません。</translation>
    </message>
    <message>
        <source>Check every launch for faults, with the program&apos;s own data</source>
        <translation>プログラム自身のデータで、すべての起動の問題をチェックする</translation>
    </message>
    <message>
        <source>Run the program with this kernel or experiment in place of its own, and compare</source>
        <translation>プログラムのカーネルをこのカーネルまたは実験に差し替えて実行し、比較する</translation>
    </message>
    <message>
        <source>A size, such as 1024 or 64x64, and then the contents: :zero, :index, :random, :random(from, to) or :VALUE. For a file, write @FILE, and for a NULL pointer, null.</source>
        <translation>1024 や 64x64 のようなサイズに続けて、内容（:zero、:index、:random、:random(from, to)、:VALUE）を書きます。ファイルは @FILE、NULL ポインターは null と書きます。</translation>
    </message>
    <message>
        <source>An image cannot be null.</source>
        <translation>イメージを null にすることはできません。</translation>
    </message>
    <message>
        <source>The recording does not have this launch.</source>
        <translation>記録にこの起動がありません。</translation>
    </message>
    <message>
        <source>faults found</source>
        <translation>問題あり</translation>
    </message>
    <message>
        <source>no fault found; results not checked</source>
        <translation>問題は見つからず、結果は未チェック</translation>
    </message>
    <message>
        <source>%L1× faster, from one launch</source>
        <translation>%L1 倍速い（1 回の起動から）</translation>
    </message>
    <message>
        <source>%L1× slower, from one launch</source>
        <translation>%L1 倍遅い（1 回の起動から）</translation>
    </message>
    <message>
        <source>The program launched no kernel “%1”.</source>
        <translation>プログラムはカーネル「%1」を起動しませんでした。</translation>
    </message>
    <message>
        <source>%1 has no kernel “%2”.</source>
        <translation>%1 にカーネル「%2」はありません。</translation>
    </message>
    <message>
        <source>%1 does not launch “%2”.</source>
        <translation>%1 は「%2」を起動しません。</translation>
    </message>
    <message>
        <source>output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>With the replacement, the program gets the same results.</source>
        <translation>差し替え後も、プログラムは同じ結果を得ます。</translation>
    </message>
    <message>
        <source>With the replacement, the program gets other results.</source>
        <translation>差し替え後、プログラムの結果が変わります。</translation>
    </message>
    <message>
        <source>The replacement&apos;s results were not compared.</source>
        <translation>差し替え後の結果は比較されていません。</translation>
    </message>
    <message>
        <source>The program ran once each way, so a change in the machine&apos;s load also shows as a difference.</source>
        <translation>プログラムはそれぞれ 1 回ずつ実行されたため、マシンの負荷の変化も差として現れます。</translation>
    </message>
    <message>
        <source>What the program prints differs</source>
        <translation>プログラムの出力が異なります</translation>
    </message>
    <message>
        <source>To keep this %1 in the program</source>
        <translation>この %1 をプログラムに取り込むには</translation>
    </message>
    <message>
        <source>Build with</source>
        <translation>ビルドオプション</translation>
    </message>
    <message>
        <source>The file with the kernel&apos;s source was not found. This is the change to that source:</source>
        <translation>カーネルのソースがあるファイルは見つかりませんでした。そのソースへの変更は次のとおりです:</translation>
    </message>
    <message>
        <source>Apply this patch to %1:</source>
        <translation>このパッチを %1 に適用してください:</translation>
    </message>
    <message>
        <source>Python function</source>
        <translation>Python 関数</translation>
    </message>
    <message>
        <source>In place of a kernel: FILE:FUNCTION. It gets the inputs as NumPy arrays, and returns the expected buffers by name.</source>
        <translation>カーネルの代わりに FILE:FUNCTION を指定します。この関数は入力を NumPy 配列として受け取り、期待されるバッファーを名前付きで返します。</translation>
    </message>
    <message>
        <source>a reference needs a kernel, steps, files or a Python function</source>
        <translation>リファレンスにはカーネル、ステップ、ファイル、Python 関数のいずれかが必要です</translation>
    </message>
    <message>
        <source>It did not end within %1 seconds.</source>
        <translation>%1 秒以内に終了しませんでした。</translation>
    </message>
    <message>
        <source>It failed: %1</source>
        <translation>失敗しました: %1</translation>
    </message>
    <message>
        <source>It gives %1 elements for %2, which has %3.</source>
        <translation>%2 に対して %1 個の要素を返しましたが、このバッファーの要素は %3 個です。</translation>
    </message>
    <message>
        <source>The reference %1</source>
        <translation>リファレンス %1</translation>
    </message>
    <message>
        <source>A Python function cannot be combined with another reference.</source>
        <translation>Python 関数は他のリファレンスと併用できません。</translation>
    </message>
    <message>
        <source>Write it as FILE:FUNCTION.</source>
        <translation>FILE:FUNCTION の形で書いてください。</translation>
    </message>
    <message>
        <source>Cases passed: %1 of %2</source>
        <translation>合格したケース: %1 / %2</translation>
    </message>
    <message>
        <source>Do not check the answers again</source>
        <translation>解答の答え合わせをやり直しません</translation>
    </message>
    <message>
        <source>the solution reaches %L1 % of the roof</source>
        <translation>模範解答はルーフの %L1 % に到達</translation>
    </message>
    <message>
        <source>Similar answers to %1: %2</source>
        <translation>%1 の類似した解答: %2</translation>
    </message>
    <message>
        <source>Grade hand-ins by running them again</source>
        <translation>提出物を再実行して採点します</translation>
    </message>
    <message>
        <source>A folder, with its subfolders, or a zip from Moodle or Canvas</source>
        <translation>フォルダ (サブフォルダを含む)、または Moodle か Canvas の zip</translation>
    </message>
    <message>
        <source>A CSV file with the students&apos; names and ids</source>
        <translation>学生の氏名と ID を記した CSV ファイル</translation>
    </message>
    <message>
        <source>Give partial credit for cases, goals and rules</source>
        <translation>ケース、目標、ルールに部分点を与えます</translation>
    </message>
    <message>
        <source>Also write Gradescope&apos;s results.json</source>
        <translation>Gradescope の results.json も書き出します</translation>
    </message>
    <message>
        <source>Export a course as an autograder for Gradescope</source>
        <translation>コースを Gradescope 用の自動採点プログラムとしてエクスポートします</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>書き出すファイル</translation>
    </message>
    <message>
        <source>This program&apos;s .deb or self-contained archive, which the autograder installs</source>
        <translation>自動採点プログラムがインストールする、このプログラムの .deb または自己完結型アーカイブ</translation>
    </message>
    <message>
        <source>Checking all your answers again…</source>
        <translation>すべての解答の答え合わせをやり直しています…</translation>
    </message>
    <message>
        <source>Your answers are in it, but were not checked again.</source>
        <translation>解答はファイルに入っていますが、答え合わせはやり直していません。</translation>
    </message>
    <message>
        <source>O&amp;verview of the Course</source>
        <translation>コースの概要(&amp;V)</translation>
    </message>
    <message>
        <source>For Teachers: &amp;Write Lessons</source>
        <translation>教員向け: レッスンの作成(&amp;W)</translation>
    </message>
    <message>
        <source>For Teachers: Gra&amp;de</source>
        <translation>教員向け: 採点(&amp;D)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Teacher: write lessons</source>
        <translation>教員: レッスンの作成</translation>
    </message>
    <message>
        <source>Teacher: grade</source>
        <translation>教員: 採点</translation>
    </message>
    <message>
        <source>%1 in the archive is damaged.</source>
        <translation>アーカイブ内の %1 が壊れています。</translation>
    </message>
    <message>
        <source>This needs the kernel in OpenCL C, which %1 is not.</source>
        <translation>これには OpenCL C のカーネルが必要ですが、%1 は OpenCL C ではありません。</translation>
    </message>
    <message>
        <source>%1 is declared with %2 arguments, but has %3 in the compiled program.</source>
        <translation>%1 の引数は、宣言では %2 個ですが、コンパイル済みのプログラムでは %3 個です。</translation>
    </message>
    <message>
        <source>It is SPIR-V, but damaged or cut short.</source>
        <translation>SPIR-V ですが、壊れているか途中で切れています。</translation>
    </message>
    <message>
        <source>It is SPIR-V, but has no OpenCL kernel.</source>
        <translation>SPIR-V ですが、OpenCL カーネルがありません。</translation>
    </message>
    <message>
        <source>Nothing was handed in.</source>
        <translation>何も提出されていません。</translation>
    </message>
    <message>
        <source>%1 is neither a .deb nor a self-contained archive (.tar.gz) of CL Workbench.</source>
        <translation>%1 は、CL Workbench の .deb でも自己完結型アーカイブ (.tar.gz) でもありません。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Similar answers</source>
        <translation>類似した解答</translation>
    </message>
    <message>
        <source>This is only a pointer, and has changed no mark. Honest answers to a small task can be alike.</source>
        <translation>これは参考情報にすぎず、点数には影響していません。小さな課題では、自力で書いた解答どうしが似ることもあります。</translation>
    </message>
    <message>
        <source>Commonest failure</source>
        <translation>最も多い不合格の理由</translation>
    </message>
    <message>
        <source>On this machine your answers score %L1 of %L2. Your teacher may try further sizes.</source>
        <translation>このマシンでの得点は %L1 / %L2 です。教員はほかのサイズも試すことがあります。</translation>
    </message>
    <message>
        <source>Your present text fails, so the earlier one that passed is handed in.</source>
        <translation>現在の解答は不合格になるため、以前に合格した解答を提出します。</translation>
    </message>
    <message>
        <source>format 2 has no “has” or “lacks”: restate it with “when” or “like”</source>
        <translation>format 2 に「has」と「lacks」はありません。「when」または「like」で書き直してください</translation>
    </message>
    <message>
        <source>“like” takes pairs: a text of the reference, and what replaces it</source>
        <translation>「like」には、リファレンス内の文字列とその置換後の文字列をペアで指定します</translation>
    </message>
    <message>
        <source>format 2 has no “races”, since Check watches every case</source>
        <translation>format 2 ではすべてのケースをチェックするため、「races」はありません</translation>
    </message>
    <message>
        <source>a challenge&apos;s experiment must give its bytes or its operations</source>
        <translation>チャレンジの実験には、バイト数または演算数の指定が必要です</translation>
    </message>
    <message>
        <source>passed, but edited since</source>
        <translation>合格 (その後に編集あり)</translation>
    </message>
    <message>
        <source>passed, but the lesson has changed since</source>
        <translation>合格 (その後にレッスンの変更あり)</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor a zip archive.</source>
        <translation>%1 はフォルダでも zip アーカイブでもありません。</translation>
    </message>
    <message>
        <source>Its path leads out of the folder or has control characters, so it was not read.</source>
        <translation>パスがフォルダの外を指しているか、制御文字を含むため、読み込みませんでした。</translation>
    </message>
    <message>
        <source>%1 is no roster: it needs a column “Name”, “Full name” or “Student”, and one of ids.</source>
        <translation>%1 は名簿ではありません。「Name」、「Full name」、「Student」のいずれかの列と、ID の列が必要です。</translation>
    </message>
    <message>
        <source>None of their files is a hand-in.</source>
        <translation>この学生のファイルは、どれも提出物ではありません。</translation>
    </message>
    <message>
        <source>%1 does not contain “%2”.</source>
        <translation>%1 に「%2」が含まれていません。</translation>
    </message>
    <message>
        <source>It has no kernel.cl. A binary or SPIR-V can be captured with clwb profile --capture.</source>
        <translation>kernel.cl がありません。バイナリや SPIR-V は clwb profile --capture でキャプチャできます。</translation>
    </message>
    <message>
        <source>Cases passed</source>
        <translation>合格したケース</translation>
    </message>
    <message>
        <source>passed, at %L1 % of the roof; the starter reaches %L2 %</source>
        <translation>合格 (ルーフの %L1 %、ひな形は %L2 %)</translation>
    </message>
    <message>
        <source>It matches no student of the roster, or several.</source>
        <translation>名簿に一致する学生がいないか、複数います。</translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Try again.</source>
        <translation>読み込み中に %1 が変更されました。もう一度試してください。</translation>
    </message>
    <message>
        <source>A table above the limit of %1 may hold only plain numbers after its headings, with no quotes and no comments.</source>
        <translation>上限の %1 を超える表では、見出しの後に書けるのは単純な数値だけです。引用符やコメントは使えません。</translation>
    </message>
    <message>
        <source>%1 would be larger than the limit of %2, and could not be read again. Save it as .npy.</source>
        <translation>%1 は上限の %2 を超えるため、後で読み込めなくなります。.npy として保存してください。</translation>
    </message>
    <message>
        <source>The sound is longer than the limit of %1 hours.</source>
        <translation>音声が上限の %1 時間を超えています。</translation>
    </message>
</context>
<context>
    <name>clwb::Adviser</name>
    <message>
        <source>Measure the peaks</source>
        <translation>ピーク性能を測定</translation>
    </message>
    <message>
        <source>Try every memory mode</source>
        <translation>すべてのメモリモードを試す</translation>
    </message>
    <message>
        <source>Try other group sizes</source>
        <translation>他のグループサイズを試す</translation>
    </message>
    <message>
        <source>Try more repeats</source>
        <translation>反復回数を増やして試す</translation>
    </message>
    <message>
        <source>Sweep %1</source>
        <translation>%1 をスイープ</translation>
    </message>
</context>
<context>
    <name>clwb::AnimationView</name>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>フレーム %1 / %2</translation>
    </message>
    <message>
        <source>Your kernel computed these frames. A click or Space pauses them.</source>
        <translation>これらのフレームは、あなたのカーネルが計算したものです。クリックまたは Space キーで一時停止します。</translation>
    </message>
    <message>
        <source>Points with NaN or infinite values: %L1</source>
        <translation>NaN または無限大を含む点: %L1 個</translation>
    </message>
</context>
<context>
    <name>clwb::ApiView</name>
    <message>
        <source>Try It</source>
        <translation>試す</translation>
    </message>
    <message>
        <source>Try All</source>
        <translation>すべて試す</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The chosen experiment</source>
        <translation>選択中の実験</translation>
    </message>
    <message>
        <source>API experiments</source>
        <translation>API 実験</translation>
    </message>
    <message>
        <source>These need a device.</source>
        <translation>これらの実験にはデバイスが必要です。</translation>
    </message>
    <message>
        <source>Each runs on %1, in a process of its own.</source>
        <translation>各実験は個別のプロセスで、%1 上で実行されます。</translation>
    </message>
    <message>
        <source>Trying on %1. Remaining: %2.</source>
        <translation>%1 で試しています。残り: %2。</translation>
    </message>
</context>
<context>
    <name>clwb::ArticleView</name>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
</context>
<context>
    <name>clwb::AssemblyPanel</name>
    <message>
        <source>Show Assem&amp;bly</source>
        <translation>アセンブリを表示(&amp;B)</translation>
    </message>
    <message>
        <source>Save Binary…</source>
        <translation>バイナリを保存…</translation>
    </message>
    <message>
        <source>Save Assembly…</source>
        <translation>アセンブリを保存…</translation>
    </message>
    <message>
        <source>Resources and assembly</source>
        <translation>リソースとアセンブリ</translation>
    </message>
    <message>
        <source>Save Binary</source>
        <translation>バイナリの保存</translation>
    </message>
    <message>
        <source>Save Assembly</source>
        <translation>アセンブリの保存</translation>
    </message>
    <message>
        <source>A kernel&apos;s resources appear here once it builds.</source>
        <translation>ビルドに成功すると、カーネルのリソースがここに表示されます。</translation>
    </message>
    <message>
        <source>Show Assembly</source>
        <translation>アセンブリを表示</translation>
    </message>
    <message>
        <source>Rebuilding…</source>
        <translation>再ビルド中…</translation>
    </message>
    <message>
        <source>This driver does not report registers or spills.</source>
        <translation>このドライバはレジスタやスピルの情報を提供しません。</translation>
    </message>
    <message>
        <source>Source that this device compiled</source>
        <translation>このデバイスがコンパイルしたソース</translation>
    </message>
    <message>
        <source>Assembly for this device</source>
        <translation>このデバイス用のアセンブリ</translation>
    </message>
    <message>
        <source>Kernel to show</source>
        <translation>表示するカーネル</translation>
    </message>
</context>
<context>
    <name>clwb::AuthorPage</name>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>The lesson as students see it</source>
        <translation>学生から見たレッスン</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Result of the validation</source>
        <translation>検証の結果</translation>
    </message>
    <message>
        <source>Copy the Course…</source>
        <translation>コースをコピー…</translation>
    </message>
    <message>
        <source>New Lesson…</source>
        <translation>新しいレッスン…</translation>
    </message>
    <message>
        <source>Copy for Students…</source>
        <translation>学生用にコピー…</translation>
    </message>
    <message>
        <source>Export for Gradescope…</source>
        <translation>Gradescope 用にエクスポート…</translation>
    </message>
    <message>
        <source>Validate All</source>
        <translation>すべて検証</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>not valid</source>
        <translation>問題あり</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>has warnings</source>
        <translation>警告あり</translation>
    </message>
    <message>
        <source>The solution passes, and the starter and the wrong answers fail.</source>
        <translation>模範解答は合格し、ひな形と誤答は不合格になります。</translation>
    </message>
    <message>
        <source>Validate tests that the solution passes, and that the starter and the wrong answers fail.</source>
        <translation>「検証」は、模範解答が合格し、ひな形と誤答が不合格になることを確かめます。</translation>
    </message>
    <message>
        <source>This is the bundled course. To change it, press Copy the Course.</source>
        <translation>これは同梱のコースです。変更するには「コースをコピー」を押してください。</translation>
    </message>
    <message>
        <source>Validating %1…</source>
        <translation>%1 を検証しています…</translation>
    </message>
    <message>
        <source>New Lesson</source>
        <translation>新しいレッスン</translation>
    </message>
    <message>
        <source>The name of its folder, such as stencil:</source>
        <translation>フォルダの名前 (stencil など):</translation>
    </message>
    <message>
        <source>Choose an Empty Folder for the Copy</source>
        <translation>コピー先の空のフォルダを選択</translation>
    </message>
    <message>
        <source>%1 is the students&apos; copy. It has no solutions, wrong answers or hidden cases.</source>
        <translation>%1 は学生用のコピーです。模範解答、誤答、非公開のケースは含まれません。</translation>
    </message>
    <message>
        <source>Choose the Package That Gradescope Is to Install</source>
        <translation>Gradescope にインストールさせるパッケージを選択</translation>
    </message>
    <message>
        <source>Packages of CL Workbench (*.deb *.tar.gz)</source>
        <translation>CL Workbench のパッケージ (*.deb *.tar.gz)</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>zip アーカイブ (*.zip)</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 を書き出しています…</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>書き出しました: %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダ</translation>
    </message>
    <message>
        <source>The numbers or ids of the lessons to grade, or nothing for all:</source>
        <translation>採点するレッスンの番号または ID (空欄ならすべて):</translation>
    </message>
</context>
<context>
    <name>clwb::BreakdownChart</name>
    <message>
        <source>Press F5 to run the kernel. Where its time goes will show here.</source>
        <translation>F5 キーでカーネルを実行すると、時間の内訳がここに表示されます。</translation>
    </message>
    <message>
        <source>No times: %1.</source>
        <translation>計測結果なし: %1。</translation>
    </message>
    <message>
        <source>Breakdown of the whole run</source>
        <translation>実行全体の内訳</translation>
    </message>
    <message>
        <source>Breakdown of one timed run</source>
        <translation>計測 1 回の内訳</translation>
    </message>
    <message>
        <source>% of the whole run, which took %1 · %2</source>
        <translation>実行全体 (%1) に占める割合 (%) · %2</translation>
    </message>
    <message>
        <source>% of one timed run, which took %1 · %2</source>
        <translation>計測 1 回 (%1) に占める割合 (%) · %2</translation>
    </message>
</context>
<context>
    <name>clwb::BufferImage</name>
    <message>
        <source>Picture of the buffer</source>
        <translation>バッファの画像</translation>
    </message>
    <message>
        <source>Give %1 a size such as 256x256 to see it as a picture.</source>
        <translation>%1 を画像として見るには、256x256 のようなサイズを指定してください。</translation>
    </message>
    <message>
        <source>black is %L1, white is %L2</source>
        <translation>黒は %L1、白は %L2</translation>
    </message>
    <message>
        <source>Double-click an element to see which line wrote it.</source>
        <translation>要素をダブルクリックすると、書き込んだ行が分かります。</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>実際の値</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>誤り</translation>
    </message>
</context>
<context>
    <name>clwb::BufferPlot</name>
    <message>
        <source>Plot of the buffer</source>
        <translation>バッファのグラフ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>インデックス</translation>
    </message>
    <message>
        <source>Index (1 in %L1 shown)</source>
        <translation>インデックス (%L1 個ごとに表示)</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>実際の値</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
</context>
<context>
    <name>clwb::BufferTable</name>
    <message>
        <source>Elements of the buffer</source>
        <translation>バッファの要素</translation>
    </message>
    <message>
        <source>Position in the buffer</source>
        <translation>バッファ内の位置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Double-click an element to see which line wrote it.</source>
        <translation>要素をダブルクリックすると、書き込んだ行が分かります。</translation>
    </message>
    <message>
        <source>Why This Value?</source>
        <translation>この値の理由</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>実際の値</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期待値</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差</translation>
    </message>
</context>
<context>
    <name>clwb::BuildLogView</name>
    <message>
        <source>Build log</source>
        <translation>ビルドログ</translation>
    </message>
    <message>
        <source>Nothing has been built yet.</source>
        <translation>まだ何もビルドしていません。</translation>
    </message>
    <message>
        <source>Built in %1. Kernels: %2</source>
        <translation>%1 でビルドしました。カーネル: %2</translation>
    </message>
    <message>
        <source>The build failed after %1.</source>
        <translation>ビルドは %1 後に失敗しました。</translation>
    </message>
    <message>
        <source>The compiler gave no warnings.</source>
        <translation>コンパイラの警告はありません。</translation>
    </message>
</context>
<context>
    <name>clwb::ChainView</name>
    <message>
        <source>%1: works</source>
        <translation>%1: 正常</translation>
    </message>
    <message>
        <source>Driver check steps</source>
        <translation>ドライバの検査段階</translation>
    </message>
    <message>
        <source>%1: fails at %2</source>
        <translation>%1: 「%2」の段階で失敗</translation>
    </message>
</context>
<context>
    <name>clwb::CheckupView</name>
    <message>
        <source>What works, what does not and what to do about it will show here.</source>
        <translation>動作するもの、しないもの、その対処法がここに表示されます。</translation>
    </message>
    <message>
        <source>Fix for the main fault</source>
        <translation>主な問題の対処法</translation>
    </message>
    <message>
        <source>Each driver, and where it fails</source>
        <translation>各ドライバと、問題が起きている箇所</translation>
    </message>
</context>
<context>
    <name>clwb::Classroom</name>
    <message>
        <source>%1: your kernel (%2)</source>
        <translation>%1: あなたのカーネル (%2)</translation>
    </message>
    <message>
        <source>%1: recorded from the solution, since your own kernel needs Clang</source>
        <translation>%1: 自分のカーネルの記録には Clang が必要なため、模範解答の記録です</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>clwb::CodeArea</name>
    <message>
        <source>Panels</source>
        <translation>パネル</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>起動設定</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Task of the lesson</source>
        <translation>レッスンの課題</translation>
    </message>
</context>
<context>
    <name>clwb::CodeAssistant</name>
    <message>
        <source>Ctrl+. to %1</source>
        <translation>Ctrl+. で修正: %1</translation>
    </message>
    <message>
        <source>There is no definition for what is at the cursor.</source>
        <translation>カーソル位置の定義が見つかりません。</translation>
    </message>
    <message>
        <source>Put the cursor on a name to find its uses.</source>
        <translation>使用箇所を検索するには、名前にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>使用箇所</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>アウトライン</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Put the cursor on a name to rename it.</source>
        <translation>名前を変更するには、その名前にカーソルを置いてください。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>New name for %1:</source>
        <translation>%1 の新しい名前:</translation>
    </message>
    <message>
        <source>The compiler has no fix to offer.</source>
        <translation>コンパイラからの修正案はありません。</translation>
    </message>
</context>
<context>
    <name>clwb::CodeEditor</name>
    <message>
        <source>Line numbers</source>
        <translation>行番号</translation>
    </message>
    <message>
        <source>&lt;b&gt;Error:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;エラー:&lt;/b&gt; %1</translation>
    </message>
    <message>
        <source>&lt;b&gt;Warning:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;警告:&lt;/b&gt; %1</translation>
    </message>
    <message>
        <source>&lt;b&gt;Note:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;注記:&lt;/b&gt; %1</translation>
    </message>
    <message>
        <source>The line&apos;s estimated share of the time</source>
        <translation>この行が占める時間の割合 (推定)</translation>
    </message>
</context>
<context>
    <name>clwb::CommandSearch</name>
    <message>
        <source>Search Commands</source>
        <translation>コマンドを検索</translation>
    </message>
    <message>
        <source>Words to search for</source>
        <translation>検索する語句</translation>
    </message>
    <message>
        <source>A command, page, panel, example, recent file or lesson</source>
        <translation>コマンド、ページ、パネル、サンプル、最近使ったファイル、レッスン</translation>
    </message>
    <message>
        <source>Commands found</source>
        <translation>見つかったコマンド</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>on the keyboard</comment>
        <translation>キー</translation>
    </message>
    <message>
        <source>%1 (not available now)</source>
        <translation>%1 (現在は使用できません)</translation>
    </message>
    <message>
        <source>Nothing has all of these words.</source>
        <translation>これらの語句をすべて含むものはありません。</translation>
    </message>
    <message>
        <source>Type to filter the list</source>
        <translation>入力して絞り込み</translation>
    </message>
</context>
<context>
    <name>clwb::ComparePage</name>
    <message>
        <source>Past runs</source>
        <translation>過去の実行</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>高速化率</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>Restore Its Source</source>
        <translation>ソースを復元</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1 (ベースライン)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Kernel (events)</source>
        <translation>カーネル (イベント)</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>固定を解除</translation>
    </message>
    <message>
        <source>Pin as Baseline</source>
        <translation>ベースラインに固定</translation>
    </message>
    <message>
        <source>Press F5. Each run of this experiment will be listed here.</source>
        <translation>F5 キーを押してください。この実験の各実行がここに一覧表示されます。</translation>
    </message>
    <message>
        <source>This is the baseline. Change the kernel or its launch, and press F5.</source>
        <translation>これがベースラインです。カーネルか起動設定を変更して、F5 キーを押してください。</translation>
    </message>
    <message>
        <source>The same source and settings as the baseline.</source>
        <translation>ソースも設定もベースラインと同じです。</translation>
    </message>
    <message>
        <source>Loads this run&apos;s source and launch settings into the editor. Undo brings your text back.</source>
        <translation>この実行のソースと起動設定をエディタに読み込みます。「元に戻す」で元のテキストに戻せます。</translation>
    </message>
    <message>
        <source>Pin a run as the baseline. Each later run is then timed alternately with it.</source>
        <translation>実行を 1 つベースラインに固定してください。以後の実行は、それと交互に計測されます。</translation>
    </message>
    <message>
        <source>Kernel: %1. With transfers: %2. The 95 % intervals come from %3 extra rounds alternating with the baseline, not from the table&apos;s times.</source>
        <translation>カーネル: %1。転送込み: %2。表の時間ではなく、ベースラインと交互に測った別の %3 ラウンドから求めた 95 % 信頼区間です。</translation>
    </message>
    <message>
        <source>This run was not timed alternately with this baseline. Restore its source and press F5 to do that.</source>
        <translation>この実行は、このベースラインと交互に計測されていません。計測するには、ソースを復元して F5 キーを押してください。</translation>
    </message>
    <message>
        <source>Show Its Timeline</source>
        <translation>タイムラインを表示</translation>
    </message>
</context>
<context>
    <name>clwb::Completer</name>
    <message>
        <source>keyword</source>
        <translation>キーワード</translation>
    </message>
    <message>
        <source>qualifier</source>
        <translation>修飾子</translation>
    </message>
    <message>
        <source>type</source>
        <translation>型</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>定数</translation>
    </message>
    <message>
        <source>attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>補完候補</translation>
    </message>
</context>
<context>
    <name>clwb::CoreChart</name>
    <message>
        <source>Speed of the RC5 cores</source>
        <translation>RC5 コアの速度</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>self-test passed</source>
        <translation>セルフテスト合格</translation>
    </message>
    <message>
        <source>self-test FAILED</source>
        <translation>セルフテスト不合格</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Gkeys/s, median by the host&apos;s clock</source>
        <translation>Gkeys/s (ホスト計測の中央値)</translation>
    </message>
    <message>
        <source>Mkeys/s, median by the host&apos;s clock</source>
        <translation>Mkeys/s (ホスト計測の中央値)</translation>
    </message>
    <message>
        <source>%1, passed</source>
        <translation>%1、合格</translation>
    </message>
    <message>
        <source>Press Benchmark to self-test each core on the device and compare their speeds.</source>
        <translation>「ベンチマーク」を押すと、各コアをデバイス上でセルフテストし、速度を比較します。</translation>
    </message>
</context>
<context>
    <name>clwb::CoursePage</name>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>not passed yet</source>
        <translation>未合格</translation>
    </message>
    <message>
        <source>Lessons passed: %1 of %2. Click one to open it.</source>
        <translation>合格したレッスン: %1 / %2。レッスンをクリックすると開きます。</translation>
    </message>
</context>
<context>
    <name>clwb::CurveChart</name>
    <message>
        <source>Curves of the measurement</source>
        <translation>測定結果の曲線</translation>
    </message>
    <message>
        <source>Run the probes to see this for the chosen device.</source>
        <translation>プローブを実行すると、選択したデバイスの結果がここに表示されます。</translation>
    </message>
    <message>
        <source>Measure the peaks to see this for the chosen device.</source>
        <translation>ピーク性能を測定すると、選択したデバイスの結果がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>clwb::DebugPanel</name>
    <message>
        <source>Launch to debug</source>
        <translation>デバッグする起動</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>ワークアイテム</translation>
    </message>
    <message>
        <source>Its global id, such as 17 or 3, 5. Press Enter to follow it.</source>
        <translation>グローバル ID (17 や 3, 5 など)。Enter で追跡します。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>1 ステップ進む</translation>
    </message>
    <message>
        <source>State of the debugger</source>
        <translation>デバッガーの状態</translation>
    </message>
    <message>
        <source>Values at this step</source>
        <translation>このステップでの値</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>The work-item has ended.</source>
        <translation>ワークアイテムは終了しました。</translation>
    </message>
    <message>
        <source>The recording ends here, but the work-item goes on.</source>
        <translation>記録はここまでですが、ワークアイテムはまだ続きます。</translation>
    </message>
    <message>
        <source>Step %L1 of over %L2. The marked line runs next.</source>
        <translation>ステップ %L1 / %L2 以上。次に印の行を実行します。</translation>
    </message>
    <message>
        <source>Step %L1 of %L2. The marked line runs next.</source>
        <translation>ステップ %L1 / %L2。次に印の行を実行します。</translation>
    </message>
    <message>
        <source>Atomics may come in another order in each run.</source>
        <translation>アトミック操作の順序は実行ごとに変わることがあります。</translation>
    </message>
    <message>
        <source>Only some of the writes of %1</source>
        <translation>%1 への書き込みの一部</translation>
    </message>
    <message>
        <source>No kernel writes %1</source>
        <translation>%1 に書き込むカーネルはありません</translation>
    </message>
    <message>
        <source>The last %1 writes of %2</source>
        <translation>%2 への最後の %1 回の書き込み</translation>
    </message>
    <message>
        <source>Writes of %1</source>
        <translation>%1 への書き込み</translation>
    </message>
    <message>
        <source>Launch %4, %3, line %2: %1</source>
        <translation>起動 %4、%3、%2 行目: %1</translation>
    </message>
    <message>
        <source>This line reads and writes</source>
        <translation>この行の読み書き</translation>
    </message>
    <message>
        <source>Why this value? Go to the line that wrote it.</source>
        <translation>この値の理由: 書き込んだ行へ移動します。</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>ローカルメモリ</translation>
    </message>
    <message>
        <source>The rest of the group</source>
        <translation>グループの残り</translation>
    </message>
    <message>
        <source>Record it up to this step</source>
        <translation>このステップまで記録する</translation>
    </message>
    <message>
        <source>The run is long, so it is recorded in parts. Local memory and the group&apos;s values need this part.</source>
        <translation>実行が長いため、分けて記録しています。ローカルメモリとグループの値には、この部分の記録が必要です。</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>コールスタック</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
</context>
<context>
    <name>clwb::DebugViews</name>
    <message>
        <source>The rest of the group is not recorded this far. Choose “Record it up to this step” on the right.</source>
        <translation>グループの残りはここまで記録されていません。右側の「このステップまで記録する」を選んでください。</translation>
    </message>
    <message>
        <source>Views of the group</source>
        <translation>グループの表示</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Memory accesses</source>
        <translation>メモリアクセス</translation>
    </message>
</context>
<context>
    <name>clwb::Debugger</name>
    <message>
        <source>Recording…</source>
        <translation>記録中…</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>評価しています…</translation>
    </message>
    <message>
        <source>%1 is out of bounds</source>
        <translation>%1 は範囲外です</translation>
    </message>
    <message>
        <source>No work-item stops at a breakpoint, so this is the start of the first.</source>
        <translation>ブレークポイントで止まるワークアイテムがないため、最初のワークアイテムの先頭を表示しています。</translation>
    </message>
    <message>
        <source>This loop has gone round thousands of times. Step back to see why it does not end.</source>
        <translation>このループは数千回繰り返されています。ステップバックして、終わらない理由を確かめてください。</translation>
    </message>
    <message>
        <source>No loop goes round very often, so the launch may just need a longer time limit.</source>
        <translation>極端に多く繰り返すループはありません。制限時間を延ばすだけでよいかもしれません。</translation>
    </message>
    <message>
        <source>Why this value?</source>
        <translation>この値の理由</translation>
    </message>
    <message>
        <source>Debug the loop that does not end</source>
        <translation>終わらないループをデバッグ</translation>
    </message>
    <message>
        <source>Debug this work-item</source>
        <translation>このワークアイテムをデバッグ</translation>
    </message>
    <message>
        <source>Debug the other work-item</source>
        <translation>もう一方のワークアイテムをデバッグ</translation>
    </message>
    <message>
        <source>Looking for the writes…</source>
        <translation>書き込みを探しています…</translation>
    </message>
    <message>
        <source>Work-item %1 wrote %2, before the part of the run that is recorded.</source>
        <translation>%2 はワークアイテム %1 が、記録されている範囲より前に書き込みました。</translation>
    </message>
    <message>
        <source>Nothing has written %1 before this step.</source>
        <translation>このステップより前に %1 への書き込みはありません。</translation>
    </message>
</context>
<context>
    <name>clwb::DeviceBox</name>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>デバイスを検索中…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>デバイスなし</translation>
    </message>
</context>
<context>
    <name>clwb::DevicesPage</name>
    <message>
        <source>Only differences</source>
        <translation>相違点のみ</translation>
    </message>
    <message>
        <source>Device to show</source>
        <translation>表示するデバイス</translation>
    </message>
    <message>
        <source>Device to compare with</source>
        <translation>比較するデバイス</translation>
    </message>
    <message>
        <source>Search the properties</source>
        <translation>プロパティを検索</translation>
    </message>
    <message>
        <source>Search, such as “local mem” or “fp64”</source>
        <translation>検索 (「local mem」「fp64」など)</translation>
    </message>
    <message>
        <source>State of OpenCL</source>
        <translation>OpenCL の状態</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Look Again</source>
        <translation>再検索</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>比較対象…</translation>
    </message>
    <message>
        <source>%1 (a platform with no device)</source>
        <translation>%1 (デバイスのないプラットフォーム)</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>デバイスを検索中…</translation>
    </message>
    <message>
        <source>No OpenCL device can be used. You can still edit and save kernels.</source>
        <translation>使用できる OpenCL デバイスがありません。カーネルの編集と保存はできます。</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Asking the remote hosts…</source>
        <translation>リモートホストに問い合わせ中…</translation>
    </message>
</context>
<context>
    <name>clwb::DoctorPage</name>
    <message>
        <source>Doctor</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>エラーの解説</translation>
    </message>
    <message>
        <source>API experiments</source>
        <translation>API 実験</translation>
    </message>
    <message>
        <source>Reports of other machines</source>
        <translation>他のマシンのレポート</translation>
    </message>
</context>
<context>
    <name>clwb::Document</name>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 は通常のファイルではありません。</translation>
    </message>
    <message>
        <source>Unsaved text cannot be recovered after a crash. %1</source>
        <translation>クラッシュすると未保存のテキストは復元できません。%1</translation>
    </message>
    <message>
        <source>This is a binary for one driver. It can be run and timed, but not edited.</source>
        <translation>これは特定のドライバ用のバイナリです。実行と計測はできますが、編集はできません。</translation>
    </message>
    <message>
        <source>This is SPIR-V. Its kernels can be run and timed, but not edited.</source>
        <translation>これは SPIR-V です。カーネルの実行と計測はできますが、編集はできません。</translation>
    </message>
    <message>
        <source>%1 is a compiled program, and cannot be edited or saved here.</source>
        <translation>%1 はコンパイル済みのプログラムのため、ここでは編集も保存もできません。</translation>
    </message>
</context>
<context>
    <name>clwb::EditorActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直し(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>検索(&amp;F)…</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>置換(&amp;E)…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>次を検索(&amp;N)</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>前を検索(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>指定行へ移動(&amp;G)…</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>コメントの切り替え(&amp;M)</translation>
    </message>
    <message>
        <source>Complete &amp;Word</source>
        <translation>単語を補完(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help at Cursor</source>
        <translation>カーソル位置のヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Reset &amp;Zoom</source>
        <translation>ズームをリセット(&amp;Z)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>次のタブ(&amp;X)</translation>
    </message>
    <message>
        <source>Previous Ta&amp;b</source>
        <translation>前のタブ(&amp;B)</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>指定行へ移動</translation>
    </message>
    <message>
        <source>Line (1 to %1):</source>
        <translation>行 (1〜%1):</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>定義へ移動(&amp;D)</translation>
    </message>
    <message>
        <source>Go Bac&amp;k</source>
        <translation>戻る(&amp;K)</translation>
    </message>
    <message>
        <source>Find U&amp;ses…</source>
        <translation>使用箇所を検索(&amp;S)…</translation>
    </message>
    <message>
        <source>Out&amp;line…</source>
        <translation>アウトライン(&amp;L)…</translation>
    </message>
    <message>
        <source>Ren&amp;ame…</source>
        <translation>名前を変更(&amp;A)…</translation>
    </message>
    <message>
        <source>Format the File</source>
        <translation>ファイルを整形</translation>
    </message>
    <message>
        <source>Appl&amp;y the Compiler&apos;s Fix</source>
        <translation>コンパイラの修正案を適用(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>clwb::EditorPage</name>
    <message>
        <source>Rel&amp;oad</source>
        <translation>再読み込み(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Keep My Text</source>
        <translation>編集内容を保持(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>閉じる(&amp;D)</translation>
    </message>
    <message>
        <source>Notice about the file</source>
        <translation>ファイルに関する通知</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving overwrites its changes.</source>
        <translation>別のプログラムが %1 を変更しました。保存するとその変更は上書きされます。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Kernels and experiments (*.cl *.h *.clwb);;All files (*)</source>
        <translation>カーネルと実験 (*.cl *.h *.clwb);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>%1 への変更を保存しますか?</translation>
    </message>
    <message>
        <source>Save Anyway?</source>
        <translation>このまま保存しますか?</translation>
    </message>
    <message>
        <source>Text of %1</source>
        <translation>%1 のテキスト</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved edits.</source>
        <translation>別のプログラムが %1 を変更しましたが、未保存の編集があります。</translation>
    </message>
    <message>
        <source>%1 was removed or can no longer be read. Save to keep this text.</source>
        <translation>%1 は削除されたか、読み込めなくなりました。このテキストを残すには保存してください。</translation>
    </message>
    <message>
        <source>Tab indents. To leave the text, press Esc and then Tab.</source>
        <translation>Tab キーでインデントします。テキストから抜けるには、Esc キーに続けて Tab キーを押します。</translation>
    </message>
    <message>
        <source>%1 has mixed line endings. Saving converts them all to the most common one.</source>
        <translation>%1 には改行コードが混在しています。保存すると、最も多いものに統一されます。</translation>
    </message>
    <message>
        <source>%1 has bytes that cannot be edited as Unicode text. Saving replaces them permanently.</source>
        <translation>%1 には Unicode テキストとして編集できないバイトがあります。保存すると置き換えられ、元に戻せません。</translation>
    </message>
</context>
<context>
    <name>clwb::EditorTabs</name>
    <message>
        <source>Editor</source>
        <translation>エディタ</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>開いているファイル</translation>
    </message>
    <message>
        <source>%1 is among the files that come with CL Workbench. Save in another folder.</source>
        <translation>%1 は CL Workbench に同梱のファイルです。別のフォルダに保存してください。</translation>
    </message>
    <message>
        <source>%1 has unsaved changes in another tab. Close that tab first.</source>
        <translation>%1 には、別のタブに未保存の変更があります。先にそのタブを閉じてください。</translation>
    </message>
    <message>
        <source>%1 *</source>
        <translation>%1 *</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>No file is open.
Use the File menu to open a kernel or an example.</source>
        <translation>開いているファイルはありません。
「ファイル」メニューからカーネルやサンプルを開いてください。</translation>
    </message>
    <message>
        <source>%1 is the name of an untitled tab. Choose another name.</source>
        <translation>%1 は無題のタブの名前です。別の名前を指定してください。</translation>
    </message>
</context>
<context>
    <name>clwb::ExchangeMenus</name>
    <message>
        <source>&amp;Trace…</source>
        <translation>トレース(&amp;T)…</translation>
    </message>
    <message>
        <source>Import a Trace</source>
        <translation>トレースのインポート</translation>
    </message>
    <message>
        <source>Kernel &amp;Capture…</source>
        <translation>カーネルキャプチャ(&amp;C)…</translation>
    </message>
    <message>
        <source>Choose the Folder of the Capture</source>
        <translation>キャプチャのフォルダを選択</translation>
    </message>
    <message>
        <source>&amp;Trace of the Last Run…</source>
        <translation>直前の実行のトレース(&amp;T)…</translation>
    </message>
    <message>
        <source>Export the Trace</source>
        <translation>トレースのエクスポート</translation>
    </message>
    <message>
        <source>C&amp;LHPP Program…</source>
        <translation>CLHPP プログラム(&amp;L)…</translation>
    </message>
    <message>
        <source>P&amp;yOpenCL Script…</source>
        <translation>PyOpenCL スクリプト(&amp;Y)…</translation>
    </message>
    <message>
        <source>Traces (*.json);;All files (*)</source>
        <translation>トレース (*.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Reading the trace…</source>
        <translation>トレースを読み込み中…</translation>
    </message>
    <message>
        <source>Writing the trace…</source>
        <translation>トレースを書き込み中…</translation>
    </message>
    <message>
        <source>Saved the trace as %1</source>
        <translation>トレースを %1 に保存しました</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n experiment(s) in %1</source>
        <translation>
            <numerusform>%n 件の実験を %1 に保存しました</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved the program in %1</source>
        <translation>プログラムを %1 に保存しました</translation>
    </message>
    <message>
        <source>Writing the program…</source>
        <translation>プログラムを書き出し中…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The device is busy. Try again when the run has ended.</source>
        <translation>デバイスは使用中です。実行が終わってからもう一度試してください。</translation>
    </message>
    <message>
        <source>Choose Where to Create the Experiment&apos;s Folder</source>
        <translation>実験のフォルダを作成する場所を選択</translation>
    </message>
    <message>
        <source>Choose Where to Create the Program&apos;s Folder</source>
        <translation>プログラムのフォルダを作成する場所を選択</translation>
    </message>
</context>
<context>
    <name>clwb::ExperimentForm</name>
    <message>
        <source>Choose a file</source>
        <translation>ファイルを選択</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>ファイルの選択</translation>
    </message>
</context>
<context>
    <name>clwb::ExplainView</name>
    <message>
        <source>Error to explain</source>
        <translation>解説するエラー</translation>
    </message>
    <message>
        <source>Type a code or a name, such as -54 or CL_OUT_OF_RESOURCES, or paste a program&apos;s error output or a build log.</source>
        <translation>-54 や CL_OUT_OF_RESOURCES などのコードや名前を入力するか、プログラムのエラー出力やビルドログを貼り付けてください。</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解説</translation>
    </message>
    <message>
        <source>What it means, which calls return it and its usual causes will show here.</source>
        <translation>エラーの意味、それを返す API、よくある原因がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>clwb::FeedbackView</name>
    <message>
        <source>Result of the check</source>
        <translation>答え合わせの結果</translation>
    </message>
    <message>
        <source>Checking your answer on new random inputs…</source>
        <translation>新しいランダムな入力で答え合わせ中…</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次へ: %1</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>合格です。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>It does not build yet.</source>
        <translation>まだビルドが通りません。</translation>
    </message>
    <message>
        <source>Not passed: the results are right, but a check had to be skipped.</source>
        <translation>不合格: 結果は正しいものの、省略せざるをえないチェックがありました。</translation>
    </message>
    <message>
        <source>Not passed yet.</source>
        <translation>まだ合格ではありません。</translation>
    </message>
    <message>
        <source>Your program gives the right values.</source>
        <translation>プログラムは正しい値を出力しています。</translation>
    </message>
    <message>
        <source>Show the timeline</source>
        <translation>タイムラインを表示</translation>
    </message>
    <message>
        <source>Cases passed: %1 of %2</source>
        <translation>合格したケース: %1 / %2</translation>
    </message>
    <message>
        <source>Debug the smallest failing case</source>
        <translation>失敗する最小のケースをデバッグ</translation>
    </message>
    <message>
        <source>(%1). Run (F5) now repeats it too.</source>
        <translation>(%1)。「実行 (F5)」でも、このケースを再現するようになりました。</translation>
    </message>
    <message>
        <source>You have changed the answer since it passed. Check it again (F6), or [restore the one that passed](restore:).</source>
        <translation>合格した後で解答が変更されています。もう一度答え合わせ (F6) をするか、[合格した解答に戻して](restore:)ください。</translation>
    </message>
    <message>
        <source>Your program is not right yet.</source>
        <translation>プログラムはまだ正しくありません。</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>0 ～ %1</translation>
    </message>
    <message>
        <source>(%1). Find Faults (F7) now repeats it too.</source>
        <translation>(%1)。「誤り検出」(F7) でもこのケースを再現できます。</translation>
    </message>
    <message>
        <source>In another case:</source>
        <translation>別のケースでは:</translation>
    </message>
</context>
<context>
    <name>clwb::FileChoice</name>
    <message>
        <source>…</source>
        <translation>…</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>ファイルを選択</translation>
    </message>
    <message>
        <source>Choose a file: %1</source>
        <translation>ファイルを選択: %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>clwb::FindBar</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>単語</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>単語単位</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>検索と置換</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>Close the find bar</source>
        <translation>検索バーを閉じる</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace this match</source>
        <translation>この一致を置換</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>Replace all matches</source>
        <translation>すべての一致を置換</translation>
    </message>
    <message>
        <source>Invalid pattern</source>
        <translation>無効なパターン</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>一致なし</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>一致: %1 件</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2 件</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>置換: %1 件</translation>
    </message>
</context>
<context>
    <name>clwb::GradePage</name>
    <message>
        <source>Partial credit</source>
        <translation>部分点</translation>
    </message>
    <message>
        <source>Save Grades and Feedback…</source>
        <translation>成績とフィードバックを保存…</translation>
    </message>
    <message>
        <source>Every answer is run again, in a sandbox, on the same new inputs.</source>
        <translation>すべての解答を、サンドボックス内で同じ新しい入力を使って再実行します。</translation>
    </message>
    <message>
        <source>Where the class fails</source>
        <translation>クラスがつまずいている箇所</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>The answer, beside those that are similar</source>
        <translation>解答と、それに類似した解答</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>提出物</translation>
    </message>
    <message>
        <source>A folder, or the zip that Moodle or Canvas gives</source>
        <translation>フォルダ、または Moodle か Canvas から取得した zip</translation>
    </message>
    <message>
        <source>Zip…</source>
        <translation>zip…</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>zip アーカイブ (*.zip)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>フォルダ…</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>名簿</translation>
    </message>
    <message>
        <source>Optional: a CSV file with names and ids</source>
        <translation>任意: 氏名と ID を記した CSV ファイル</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.txt)</source>
        <translation>表 (*.csv *.txt)</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>採点</translation>
    </message>
    <message>
        <source>Choose the hand-ins first.</source>
        <translation>先に提出物を選択してください。</translation>
    </message>
    <message>
        <source>Answers graded: %1 of %2</source>
        <translation>採点した解答: %1 / %2</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>採点しています…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The saved report lists the other problems.</source>
        <translation>その他の問題は、保存したレポートに記載されます。</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>Open in</source>
        <translation>開く場所</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Similar to</source>
        <translation>類似する解答</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディタ</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>デバッガー</translation>
    </message>
    <message>
        <source>Save Grades and Feedback</source>
        <translation>成績とフィードバックを保存</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>書き出しました: %1</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Optional: their numbers or ids, such as 1 2 reduction</source>
        <translation>省略可: 番号または ID (例: 1 2 reduction)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>合計点</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
</context>
<context>
    <name>clwb::GroupView</name>
    <message>
        <source>Watch</source>
        <translation>ウォッチ</translation>
    </message>
    <message>
        <source>Watch a variable or an expression</source>
        <translation>変数や式をウォッチ</translation>
    </message>
    <message>
        <source>A variable follows each step. For an expression, press Enter on each line where you want it.</source>
        <translation>変数はステップごとに更新されます。式は、見たい行ごとに Enter を押してください。</translation>
    </message>
    <message>
        <source>Values across the group</source>
        <translation>グループ全体の値</translation>
    </message>
    <message>
        <source>Group %1 is not recorded this far</source>
        <translation>グループ %1 はここまで記録されていません</translation>
    </message>
    <message>
        <source>Press Enter to evaluate it on this line:</source>
        <translation>Enter でこの行で評価:</translation>
    </message>
    <message>
        <source>Group %1: %2 of %3 are here</source>
        <translation>グループ %1: %3 個中 %2 個がここ</translation>
    </message>
</context>
<context>
    <name>clwb::HandTuning</name>
    <message>
        <source>Use This Device&apos;s Best</source>
        <translation>このデバイスの最良値を使う</translation>
    </message>
    <message>
        <source>Result of tuning by hand</source>
        <translation>手動チューニングの結果</translation>
    </message>
    <message>
        <source>Choose parameters on the Search tab.</source>
        <translation>「探索」タブでパラメータを選んでください。</translation>
    </message>
    <message>
        <source>Move a slider, and the kernel is built and timed with that value.</source>
        <translation>スライダーを動かすと、その値でカーネルをビルドして計測します。</translation>
    </message>
    <message>
        <source>Slider of %1</source>
        <translation>%1 のスライダー</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>%1 の値</translation>
    </message>
</context>
<context>
    <name>clwb::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>ヒートマップ</translation>
    </message>
    <message>
        <source>Best correct time</source>
        <translation>最短時間 (結果一致)</translation>
    </message>
    <message>
        <source>These have too many values for a heat map.</source>
        <translation>値が多すぎて、ヒートマップを表示できません。</translation>
    </message>
    <message>
        <source>A heat map of two parameters will show here.</source>
        <translation>2 つのパラメータのヒートマップがここに表示されます。</translation>
    </message>
    <message>
        <source>A heat map needs two different parameters that vary.</source>
        <translation>ヒートマップには、値が変化する 2 つの異なるパラメータが必要です。</translation>
    </message>
    <message>
        <source>A ring marks the best pair. A cross means that every try failed, and a blank means not tried.</source>
        <translation>○ は最良の組、× は試行がすべて失敗した組、空欄は試していない組です。</translation>
    </message>
</context>
<context>
    <name>clwb::HistoryChart</name>
    <message>
        <source>History of runs</source>
        <translation>実行の履歴</translation>
    </message>
    <message>
        <source>Each run of this experiment will show here.</source>
        <translation>この実験の各実行がここに表示されます。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>ベースライン</translation>
    </message>
    <message>
        <source>Kernel time by events (%1)</source>
        <translation>カーネル時間 (イベント計測、%1)</translation>
    </message>
</context>
<context>
    <name>clwb::HostsBar</name>
    <message>
        <source>Remote host</source>
        <translation>リモートホスト</translation>
    </message>
    <message>
        <source>user@host, as for ssh</source>
        <translation>user@host (ssh と同じ)</translation>
    </message>
    <message>
        <source>Path of clwb-worker on that host</source>
        <translation>そのホストでの clwb-worker のパス</translation>
    </message>
    <message>
        <source>Path of clwb-worker (optional)</source>
        <translation>clwb-worker のパス (省略可)</translation>
    </message>
    <message>
        <source>Problem with the remote host</source>
        <translation>リモートホストの問題</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add another machine&apos;s devices to the list. ssh must log in without a password.</source>
        <translation>別のマシンのデバイスを一覧に加えます。ssh でパスワードなしにログインできる必要があります。</translation>
    </message>
</context>
<context>
    <name>clwb::ImportanceChart</name>
    <message>
        <source>Importance of the parameters</source>
        <translation>パラメータの重要度</translation>
    </message>
    <message>
        <source>Importance, %</source>
        <translation>重要度 (%)</translation>
    </message>
    <message>
        <source>How much each parameter matters will show here.</source>
        <translation>各パラメータの重要度がここに表示されます。</translation>
    </message>
    <message>
        <source>How much of the variation in time between correct tries is due to each parameter.</source>
        <translation>結果が一致した試行どうしの時間の差に、各パラメータが寄与する割合です。</translation>
    </message>
</context>
<context>
    <name>clwb::IsaPage</name>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>Assembly for the target</source>
        <translation>ターゲットのアセンブリ</translation>
    </message>
    <message>
        <source>Comparison of targets</source>
        <translation>ターゲットの比較</translation>
    </message>
    <message>
        <source>Occupancy chart</source>
        <translation>占有率のグラフ</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>ターゲット</translation>
    </message>
    <message>
        <source>Kernel to show</source>
        <translation>表示するカーネル</translation>
    </message>
    <message>
        <source>About the assembly</source>
        <translation>アセンブリについて</translation>
    </message>
    <message>
        <source>Work-items in a group</source>
        <translation>グループ内のワークアイテム数</translation>
    </message>
    <message>
        <source>Occupancy, %</source>
        <translation>占有率 (%)</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>コンパイルしています…</translation>
    </message>
    <message>
        <source>Compiled here, without that GPU. Its own driver may compile it somewhat differently.</source>
        <translation>その GPU なしでここでコンパイルしました。実際のドライバーでは多少異なることがあります。</translation>
    </message>
    <message>
        <source>The occupancy is not known.</source>
        <translation>占有率は不明です。</translation>
    </message>
</context>
<context>
    <name>clwb::LadderView</name>
    <message>
        <source>The offload ladder</source>
        <translation>オフロードの段階</translation>
    </message>
    <message>
        <source>Progress up the ladder</source>
        <translation>段階の計測の進捗</translation>
    </message>
    <message>
        <source>What the ladder shows</source>
        <translation>各段階からわかること</translation>
    </message>
    <message>
        <source>Copying and computing are timed by events, and the rest by the host&apos;s clock.</source>
        <translation>コピーと演算はイベント計測、それ以外はホスト計測です。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>実時間</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Climb the Ladder</source>
        <translation>全段階を計測</translation>
    </message>
    <message>
        <source>Why can a GPU be slower than the CPU? Press Climb the Ladder to decode the same speech in six steps, from the first naive port to the tuned kernel.</source>
        <translation>GPU が CPU より遅くなることがあるのはなぜでしょうか。「全段階を計測」を押すと、最初の素朴な移植からチューニング済みのカーネルまで、6 つの段階で同じ音声をデコードします。</translation>
    </message>
    <message>
        <source>µs per sample, in one run</source>
        <translation>µs/サンプル (1 回の実行)</translation>
    </message>
</context>
<context>
    <name>clwb::LanguageServer</name>
    <message>
        <source>clangd has stopped. Try again.</source>
        <translation>clangd が停止しました。もう一度試してください。</translation>
    </message>
    <message>
        <source>This needs clangd. Install the package clangd, or LLVM.</source>
        <translation>この機能には clangd が必要です。パッケージ clangd または LLVM をインストールしてください。</translation>
    </message>
</context>
<context>
    <name>clwb::LaunchPanel</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>ステップを追加</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>ステップを削除</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>リファレンス</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>ステップ %1/%2: %3</translation>
    </message>
    <message>
        <source>Open a kernel or an example.</source>
        <translation>カーネルかサンプルを開いてください。</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>起動設定</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Launch (not saved)</source>
        <translation>起動設定 (未保存)</translation>
    </message>
    <message>
        <source>This workload launches its kernels itself. F5 checks them against the reference and times them.</source>
        <translation>このワークロードはカーネルを自分で起動します。F5 キーでリファレンスと照合し、時間を計測します。</translation>
    </message>
    <message>
        <source>There is no device to build on.</source>
        <translation>ビルドに使えるデバイスがありません。</translation>
    </message>
    <message>
        <source>The arguments will show once the source builds and has a kernel. Build options and include folders are under Settings.</source>
        <translation>カーネルを含むソースがビルドできると、引数が表示されます。ビルドオプションとインクルードフォルダは「設定」にあります。</translation>
    </message>
</context>
<context>
    <name>clwb::LessonPanel</name>
    <message>
        <source>Text of the lesson</source>
        <translation>レッスンの本文</translation>
    </message>
    <message>
        <source>&amp;Check Answer</source>
        <translation>答え合わせ(&amp;C)</translation>
    </message>
    <message>
        <source>Check Answer (F6)</source>
        <translation>答え合わせ (F6)</translation>
    </message>
    <message>
        <source>Saves your answer, and tests it on new random inputs.</source>
        <translation>解答を保存し、新しいランダムな入力でテストします。</translation>
    </message>
    <message>
        <source>Open a &amp;Hint</source>
        <translation>ヒントを見る(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;Accesses</source>
        <translation>アクセスを表示(&amp;A)</translation>
    </message>
    <message>
        <source>Draws which work-item touches which element, step by step.</source>
        <translation>どのワークアイテムがどの要素にアクセスするかを、1 ステップずつ図示します。</translation>
    </message>
    <message>
        <source>Ani&amp;mate</source>
        <translation>アニメーション(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Previous Lesson</source>
        <translation>前のレッスン(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>次のレッスン(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Show the S&amp;olution…</source>
        <translation>模範解答を表示(&amp;O)…</translation>
    </message>
    <message>
        <source>Clos&amp;e the Lesson</source>
        <translation>レッスンを閉じる(&amp;E)</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>ヒント %1 / %2</translation>
    </message>
    <message>
        <source>Model-translated from English.</source>
        <translation>英語から言語モデルで翻訳したものです。</translation>
    </message>
    <message>
        <source>On a CPU</source>
        <translation>CPU の場合</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>課題</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>模範解答</translation>
    </message>
    <message>
        <source>Hint (%1 left)</source>
        <translation>ヒント (残り %1)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>You have not passed this lesson yet. Show its solution?</source>
        <translation>このレッスンにはまだ合格していません。模範解答を表示しますか?</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Show Accesses</source>
        <translation>アクセスを表示</translation>
    </message>
    <message>
        <source>&amp;Restore the Starter Code</source>
        <translation>ひな形に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>Clang is not installed, so the check looks at results only.</source>
        <translation>Clang がインストールされていないため、答え合わせでは結果だけを検証します。</translation>
    </message>
    <message>
        <source>Restore the Answer &amp;That Passed</source>
        <translation>合格した解答に戻す(&amp;T)</translation>
    </message>
    <message>
        <source>Overview of the Course</source>
        <translation>コースの概要</translation>
    </message>
    <message>
        <source>Task:</source>
        <translation>課題:</translation>
    </message>
    <message>
        <source>The lesson has changed since you passed it. Check your answer again.</source>
        <translation>合格した後にレッスンが変更されました。もう一度答え合わせをしてください。</translation>
    </message>
</context>
<context>
    <name>clwb::Library</name>
    <message>
        <source>Open Exa&amp;mple</source>
        <translation>サンプルを開く(&amp;M)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>一覧をクリア(&amp;C)</translation>
    </message>
</context>
<context>
    <name>clwb::LimitsPage</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Peaks of the device</source>
        <translation>デバイスのピーク性能</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>結論</translation>
    </message>
    <message>
        <source>Peaks and probes</source>
        <translation>ピーク性能とプローブ</translation>
    </message>
    <message>
        <source>Measuring… Other work on the device lowers the figures.</source>
        <translation>測定中… デバイスで他の処理が動いていると、数値が下がります。</translation>
    </message>
    <message>
        <source>There is no device to measure.</source>
        <translation>測定するデバイスがありません。</translation>
    </message>
    <message>
        <source>The peaks of this device have not been measured.</source>
        <translation>このデバイスのピーク性能は未測定です。</translation>
    </message>
    <message>
        <source>%1 on floats · %2 from memory · %3 to start a kernel</source>
        <translation>float 演算 %1 · メモリ %2 · カーネル開始まで %3</translation>
    </message>
    <message>
        <source>FLOP/s</source>
        <translation>FLOP/s</translation>
    </message>
    <message>
        <source>B/s</source>
        <translation>B/s</translation>
    </message>
    <message>
        <source>Measure &amp;Peaks</source>
        <translation>ピーク性能を測定(&amp;P)</translation>
    </message>
    <message>
        <source>Run Pro&amp;bes</source>
        <translation>プローブを実行(&amp;B)</translation>
    </message>
</context>
<context>
    <name>clwb::LineProfiler</name>
    <message>
        <source>Profile &amp;Lines</source>
        <translation>行をプロファイル(&amp;L)</translation>
    </message>
    <message>
        <source>Profile Lines</source>
        <translation>行をプロファイル</translation>
    </message>
    <message>
        <source>Profiling…</source>
        <translation>プロファイルしています…</translation>
    </message>
    <message>
        <source>Make this change</source>
        <translation>この変更を適用</translation>
    </message>
    <message>
        <source>Try it on a copy</source>
        <translation>コピーで試す</translation>
    </message>
    <message>
        <source>Counts each line&apos;s work, and estimates its share of the time (F4).</source>
        <translation>各行の処理量を数え、時間の割合を推定します (F4)。</translation>
    </message>
</context>
<context>
    <name>clwb::LinesPage</name>
    <message>
        <source>Work of each line</source>
        <translation>各行の処理量</translation>
    </message>
    <message>
        <source>About the line profile</source>
        <translation>行プロファイルについて</translation>
    </message>
    <message>
        <source>Advice on lines</source>
        <translation>行への助言</translation>
    </message>
    <message>
        <source>Shows which lines take the time, and what to change. The editor then shows it too.</source>
        <translation>どの行に時間がかかり、何を変えればよいかを示します。結果はエディターにも表示されます。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
</context>
<context>
    <name>clwb::LoadPanel</name>
    <message>
        <source>Seconds into the run</source>
        <translation>実行開始からの秒数</translation>
    </message>
    <message>
        <source>computing</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>computing %L1 %</source>
        <translation>演算 %L1 %</translation>
    </message>
    <message>
        <source>copying</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>copying %L1 %</source>
        <translation>コピー %L1 %</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>Highest: %1.</source>
        <translation>最大: %1。</translation>
    </message>
    <message>
        <source>Load, %</source>
        <translation>負荷 (%)</translation>
    </message>
    <message>
        <source>GPU load</source>
        <translation>GPU の負荷</translation>
    </message>
    <message>
        <source>Load figures</source>
        <translation>負荷の数値</translation>
    </message>
    <message>
        <source>This device is not a GPU, so its load, clock and memory use cannot be read.</source>
        <translation>このデバイスは GPU ではないため、負荷、クロック、メモリ使用量を取得できません。</translation>
    </message>
    <message>
        <source>This GPU&apos;s load cannot be read: NVML, sysfs and DRM&apos;s fdinfo do not report it.</source>
        <translation>この GPU の負荷は、NVML、sysfs、DRM の fdinfo のどれからも取得できません。</translation>
    </message>
    <message>
        <source>The GPU&apos;s load appears here during runs of at least a few tenths of a second. Add repeats to make a run longer.</source>
        <translation>数百ミリ秒以上かかる実行の間、GPU の負荷がここに表示されます。実行を長くするには反復回数を増やしてください。</translation>
    </message>
    <message>
        <source>clock, % of %1 MHz</source>
        <translation>クロック (%1 MHz に対する %)</translation>
    </message>
    <message>
        <source>memory, % of %1</source>
        <translation>メモリ (%1 に対する %)</translation>
    </message>
    <message>
        <source>%1 Source: %2, with no figure for copying.</source>
        <translation>%1取得元: %2 (コピーの数値はありません)。</translation>
    </message>
    <message>
        <source>%1 Source: %2.</source>
        <translation>%1取得元: %2。</translation>
    </message>
    <message>
        <source>power, % of %1 W</source>
        <translation>電力 (%1 W に対する %)</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
</context>
<context>
    <name>clwb::LogPanel</name>
    <message>
        <source>Build log</source>
        <translation>ビルドログ</translation>
    </message>
    <message>
        <source>State of the build</source>
        <translation>ビルドの状態</translation>
    </message>
    <message>
        <source>Compiler Output</source>
        <translation>コンパイラの出力</translation>
    </message>
    <message>
        <source>building…</source>
        <translation>ビルド中…</translation>
    </message>
    <message>
        <source>built in %1</source>
        <translation>ビルド完了 (%1)</translation>
    </message>
    <message>
        <source>errors: %L1</source>
        <translation>エラー: %L1</translation>
    </message>
    <message>
        <source>warnings: %L1</source>
        <translation>警告: %L1</translation>
    </message>
</context>
<context>
    <name>clwb::LpcnetPage</name>
    <message>
        <source>Speech or stream</source>
        <translation>音声またはストリーム</translation>
    </message>
    <message>
        <source>Sound and streams (*.wav *.flac *.ogg *.bits)</source>
        <translation>音声とストリーム (*.wav *.flac *.ogg *.bits)</translation>
    </message>
    <message>
        <source>The bundled clip</source>
        <translation>同梱の音声クリップ</translation>
    </message>
    <message>
        <source>Codebooks</source>
        <translation>コードブック</translation>
    </message>
    <message>
        <source>Codebooks (*.f32 *.c *.gz)</source>
        <translation>コードブック (*.f32 *.c *.gz)</translation>
    </message>
    <message>
        <source>The bundled codebooks</source>
        <translation>同梱のコードブック</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Models (*.f32 *.c *.gz)</source>
        <translation>モデル (*.f32 *.c *.gz)</translation>
    </message>
    <message>
        <source>The bundled model</source>
        <translation>同梱のモデル</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>デコード</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Input:</source>
        <translation>入力:</translation>
    </message>
    <message>
        <source>Codebooks:</source>
        <translation>コードブック:</translation>
    </message>
    <message>
        <source>Model:</source>
        <translation>モデル:</translation>
    </message>
    <message>
        <source>Save the decoded speech or the stream</source>
        <translation>デコードした音声またはストリームを保存</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Time of each stage</source>
        <translation>各ステージの時間</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>ステージ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>計測方法</translation>
    </message>
    <message>
        <source>Encoding: %p %</source>
        <translation>エンコード中: %p %</translation>
    </message>
    <message>
        <source>Decoding: %p %</source>
        <translation>デコード中: %p %</translation>
    </message>
    <message>
        <source>host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>write to the device</source>
        <translation>デバイスへの書き込み</translation>
    </message>
    <message>
        <source>events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>read from the device</source>
        <translation>デバイスからの読み出し</translation>
    </message>
    <message>
        <source>check</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>Decoded speech (*.wav)</source>
        <translation>デコードした音声 (*.wav)</translation>
    </message>
    <message>
        <source>Stream (*.bits)</source>
        <translation>ストリーム (*.bits)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>A stream does not name its codebooks. One made by FreeDV needs FreeDV&apos;s, not the bundled ones.</source>
        <translation>ストリームにはコードブックの情報がありません。FreeDV で作成したものには、同梱のものではなく FreeDV のコードブックが必要です。</translation>
    </message>
    <message>
        <source>A stream does not name its codebooks. It must have been made with the ones chosen here.</source>
        <translation>ストリームにはコードブックの情報がありません。ここで選んだコードブックで作成されている必要があります。</translation>
    </message>
    <message>
        <source>LPCNet views</source>
        <translation>LPCNet のビュー</translation>
    </message>
    <message>
        <source>Strategy:</source>
        <translation>方式:</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Progress of decoding</source>
        <translation>デコードの進捗</translation>
    </message>
    <message>
        <source>decode, on the host</source>
        <translation>デコード (ホスト)</translation>
    </message>
    <message>
        <source>Decode even if the codebooks do not match</source>
        <translation>コードブックが合わなくてもデコードする</translation>
    </message>
    <message>
        <source>Play Original</source>
        <translation>原音を再生</translation>
    </message>
    <message>
        <source>Play Decoded</source>
        <translation>デコード結果を再生</translation>
    </message>
    <message>
        <source>From slow to fast</source>
        <translation>高速化の段階</translation>
    </message>
    <message>
        <source>Decode speech</source>
        <translation>音声のデコード</translation>
    </message>
    <message>
        <source>LPCNet turns a stream of 1.7 kbit/s into speech with two neural networks, one sample at a time. It shows why a simple port to a GPU is slower than the CPU, and which steps make it fast.</source>
        <translation>LPCNet は 2 つのニューラルネットワークで、1.7 kbit/s のストリームを 1 サンプルずつ音声に変換します。GPU への単純な移植がなぜ CPU より遅いのか、どうすれば速くなるのかがわかります。</translation>
    </message>
    <message>
        <source>A stream made with other codebooks decodes to noise, so it is refused unless this is ticked.</source>
        <translation>別のコードブックで作られたストリームはデコードすると雑音になるため、これをオンにしない限り拒否されます。</translation>
    </message>
    <message>
        <source>Open Kernels</source>
        <translation>カーネルを開く</translation>
    </message>
    <message>
        <source>Edit the decoder. Decode uses your edits, even if they are not saved.</source>
        <translation>デコーダを編集します。「デコード」は、未保存でも編集中のテキストを実行します。</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>結果の保存</translation>
    </message>
</context>
<context>
    <name>clwb::MachineView</name>
    <message>
        <source>Keep user and host names</source>
        <translation>ユーザー名とホスト名を残す</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>レポートを保存…</translation>
    </message>
    <message>
        <source>Findings on this machine</source>
        <translation>このマシンの所見</translation>
    </message>
    <message>
        <source>Examine</source>
        <translation>診断</translation>
    </message>
    <message>
        <source>State of the examination</source>
        <translation>診断の状態</translation>
    </message>
    <message>
        <source>Label of the report</source>
        <translation>レポートのラベル</translation>
    </message>
    <message>
        <source>Label, such as “lab 2, seat 14”</source>
        <translation>ラベル (「第 2 演習室 14 番」など)</translation>
    </message>
    <message>
        <source>Report to open and compare (*.json)</source>
        <translation>表示・比較用のレポート (*.json)</translation>
    </message>
    <message>
        <source>Markdown, for a forum (*.md)</source>
        <translation>フォーラム投稿用の Markdown (*.md)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Web ページ (*.html)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Examine Again</source>
        <translation>再診断</translation>
    </message>
    <message>
        <source>The doctor changes nothing on this machine.</source>
        <translation>診断によってこのマシンが変更されることはありません。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>Progress of the examination</source>
        <translation>診断の進行状況</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>再起動</translation>
    </message>
    <message>
        <source>Changes the variable for CL Workbench alone. Other programs still need the fix.</source>
        <translation>CL Workbench に限って変数を変更します。ほかのプログラムには引き続き対処が必要です。</translation>
    </message>
    <message>
        <source>Restart Without %1</source>
        <translation>%1 なしで再起動</translation>
    </message>
    <message>
        <source>Restart with %1 Corrected</source>
        <translation>%1 を修正して再起動</translation>
    </message>
    <message>
        <source>Testing each driver. A driver that hangs takes %1 s.</source>
        <translation>各ドライバを試しています。ハングするドライバには %1 秒かかります。</translation>
    </message>
</context>
<context>
    <name>clwb::MainWindow</name>
    <message>
        <source>%1 – CL Workbench</source>
        <translation>%1 – CL Workbench</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>Kernels and experiments (*.cl *.clwb *.clcpp *.spv *.ocl *.opencl *.h);;Recorded accesses (*.accesses);;All files (*)</source>
        <translation>カーネルと実験 (*.cl *.clwb *.clcpp *.spv *.ocl *.opencl *.h);;記録したアクセス (*.accesses);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>clwb::ManualWindow</name>
    <message>
        <source>Page of the manual</source>
        <translation>マニュアルのページ</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>マニュアルのページ一覧</translation>
    </message>
</context>
<context>
    <name>clwb::OpenExperiments</name>
    <message>
        <source>%1 has changed on disk. Your own changes are kept; File &gt; Revert Experiment drops them.</source>
        <translation>ディスク上の %1 が変更されました。ここでの変更は保持されています。破棄するには「ファイル」&gt;「実験を保存時の状態に戻す」を選んでください。</translation>
    </message>
    <message>
        <source>Save Experiment</source>
        <translation>実験の保存</translation>
    </message>
    <message>
        <source>Experiments (*.clwb)</source>
        <translation>実験 (*.clwb)</translation>
    </message>
    <message>
        <source>An experiment&apos;s name ends in .clwb, and it cannot go among the files that come with CL Workbench.</source>
        <translation>実験の名前の末尾は .clwb にしてください。また、CL Workbench の同梱ファイルの場所には保存できません。</translation>
    </message>
    <message>
        <source>Unsaved Experiment</source>
        <translation>未保存の実験</translation>
    </message>
    <message>
        <source>Save the launch settings of %1?</source>
        <translation>%1 の起動設定を保存しますか?</translation>
    </message>
    <message>
        <source>%1 was removed. Save to write it again.</source>
        <translation>%1 が削除されました。保存すると再び書き出されます。</translation>
    </message>
    <message>
        <source>Save Anyway?</source>
        <translation>このまま保存しますか?</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving overwrites its changes.</source>
        <translation>別のプログラムが %1 を変更しました。保存するとその変更は上書きされます。</translation>
    </message>
</context>
<context>
    <name>clwb::PageArea</name>
    <message>
        <source>Subject of the page</source>
        <translation>ページの対象</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>デバイスなし</translation>
    </message>
    <message>
        <source>OpenCL on this machine</source>
        <translation>このマシンの OpenCL</translation>
    </message>
</context>
<context>
    <name>clwb::PeaksKeeper</name>
    <message>
        <source>The peaks could not be measured.</source>
        <translation>ピーク性能を測定できませんでした。</translation>
    </message>
</context>
<context>
    <name>clwb::Player</name>
    <message>
        <source>There is no sound output. Save the speech to play it elsewhere.</source>
        <translation>音声出力がありません。音声を保存して、別の環境で再生してください。</translation>
    </message>
    <message>
        <source>The sound output cannot be opened. Save the speech to play it elsewhere.</source>
        <translation>音声出力を開けません。音声を保存して、別の環境で再生してください。</translation>
    </message>
    <message>
        <source>This build has no Qt Multimedia. Save the speech to play it elsewhere.</source>
        <translation>このビルドには Qt Multimedia がありません。音声を保存して、別の環境で再生してください。</translation>
    </message>
</context>
<context>
    <name>clwb::ProblemsView</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Before the last edit: %1</source>
        <translation>直前の編集より前: %1</translation>
    </message>
    <message>
        <source>No OpenCL device can be used.</source>
        <translation>使用できる OpenCL デバイスがありません。</translation>
    </message>
    <message>
        <source>See the cause and its fix in the doctor</source>
        <translation>「診断」で原因と対処法を見る</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>アドバイス</translation>
    </message>
    <message>
        <source>%L1 more are in the compiler&apos;s output.</source>
        <translation>ほかに %L1 件がコンパイラの出力にあります。</translation>
    </message>
</context>
<context>
    <name>clwb::ProgramPage</name>
    <message>
        <source>Record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Program and arguments</source>
        <translation>プログラムと引数</translation>
    </message>
    <message>
        <source>The program and its arguments, such as python3 blur.py</source>
        <translation>プログラムとその引数 (例: python3 blur.py)</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>作業フォルダ</translation>
    </message>
    <message>
        <source>The folder to run it in; by default %1</source>
        <translation>実行するフォルダ。デフォルトは %1</translation>
    </message>
    <message>
        <source>Record the program</source>
        <translation>プログラムを記録</translation>
    </message>
    <message>
        <source>Stop the program</source>
        <translation>プログラムを停止</translation>
    </message>
    <message>
        <source>Show a recording that was made earlier, here or with clwb profile --out</source>
        <translation>ここで、または clwb profile --out で以前に作成した記録を表示します</translation>
    </message>
    <message>
        <source>State of the recording</source>
        <translation>記録の状態</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>プログラムの選択</translation>
    </message>
    <message>
        <source>Choose the Folder of a Recording</source>
        <translation>記録のフォルダの選択</translation>
    </message>
    <message>
        <source>The program is running. Calls so far: %L1</source>
        <translation>プログラムを実行中です。これまでの呼び出し: %L1 回</translation>
    </message>
    <message>
        <source>Reading the recording: %1 %</source>
        <translation>記録を読み込み中: %1 %</translation>
    </message>
    <message>
        <source>Starting the program…</source>
        <translation>プログラムを起動中…</translation>
    </message>
    <message>
        <source>Reading the recording…</source>
        <translation>記録を読み込み中…</translation>
    </message>
    <message>
        <source>This is not run through a shell. Put double quotes around an argument with spaces, and set variables with env NAME=VALUE before the program.</source>
        <translation>シェルは経由しません。空白を含む引数は二重引用符で囲み、環境変数はプログラムの前に env NAME=VALUE と書いて設定してください。</translation>
    </message>
    <message>
        <source>Find Faults</source>
        <translation>誤り検出</translation>
    </message>
    <message>
        <source>Run Its Program with the Open Kernel</source>
        <translation>開いているカーネルで元のプログラムを実行</translation>
    </message>
    <message>
        <source>Check the program</source>
        <translation>プログラムをチェック</translation>
    </message>
    <message>
        <source>Records the program, and checks each launch with the program&apos;s own data.</source>
        <translation>プログラムを記録し、各起動をプログラム自身のデータでチェックします。</translation>
    </message>
    <message>
        <source>Run its program with the open kernel</source>
        <translation>開いているカーネルで元のプログラムを実行</translation>
    </message>
    <message>
        <source>Runs the program that the open kernel was captured from, as it is and with your changes, and compares the two.</source>
        <translation>開いているカーネルのキャプチャ元のプログラムを、そのままと変更後の両方で実行して比較します。</translation>
    </message>
    <message>
        <source>This is the program that the kernel came from. Press the button again to run it.</source>
        <translation>これがカーネルの元のプログラムです。実行するには、もう一度ボタンを押してください。</translation>
    </message>
</context>
<context>
    <name>clwb::ProgressChart</name>
    <message>
        <source>Best so far</source>
        <translation>現在の最良</translation>
    </message>
    <message>
        <source>Correct tries, and the best</source>
        <translation>結果一致の試行と最良値</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>Seconds of searching</source>
        <translation>探索時間 (秒)</translation>
    </message>
    <message>
        <source>The best time so far will show here.</source>
        <translation>これまでの最短時間がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>clwb::RangeBar</name>
    <message>
        <source>Range of keys</source>
        <translation>鍵の範囲</translation>
    </message>
    <message>
        <source>%L1 % searched</source>
        <translation>%L1 % 探索済み</translation>
    </message>
    <message>
        <source>The key is here</source>
        <translation>鍵はここ</translation>
    </message>
</context>
<context>
    <name>clwb::Rc5Page</name>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Fill in the practice contest again</source>
        <translation>練習用コンテストの値を入力し直します</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>ベンチマーク</translation>
    </message>
    <message>
        <source>Ready to search.</source>
        <translation>探索の準備ができました。</translation>
    </message>
    <message>
        <source>Cannot search.</source>
        <translation>探索できません。</translation>
    </message>
    <message>
        <source>Building the kernels…</source>
        <translation>カーネルをビルド中…</translation>
    </message>
    <message>
        <source>Keys searched: %1, at %2 with the %3 core</source>
        <translation>探索した鍵: %1 個 (%3 コアで %2)</translation>
    </message>
    <message>
        <source>Keys searched: %1</source>
        <translation>探索した鍵: %1 個</translation>
    </message>
    <message>
        <source>The key is not in this range.</source>
        <translation>この範囲に鍵はありません。</translation>
    </message>
    <message>
        <source>Testing and timing the cores…</source>
        <translation>コアをテスト・計測中…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>Search and benchmark on every device</source>
        <translation>すべてのデバイスで探索とベンチマーク</translation>
    </message>
    <message>
        <source>Search on all devices at once, and benchmark one after the other</source>
        <translation>探索は全デバイスで同時に、ベンチマークは 1 台ずつ行います</translation>
    </message>
    <message>
        <source>Key found: %1 (%2), confirmed by the host</source>
        <translation>鍵が見つかりました: %1 (%2)、ホストで確認済み</translation>
    </message>
    <message>
        <source>Fastest on %1: %2, in groups of %3</source>
        <translation>%1 で最速: %2、グループサイズ %3</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>RC5-72 is a cipher, and this search tries one key after another until it can read a message from RSA Laboratories&apos; practice contest. It needs almost no memory, so it shows what a device can do when arithmetic is the only limit.</source>
        <translation>RC5-72 は暗号方式の 1 つです。この探索では、RSA Laboratories の練習用コンテストのメッセージを解読できるまで、鍵を順に試します。メモリをほとんど使わないため、演算だけが制約になるときのデバイスの性能がわかります。</translation>
    </message>
    <message>
        <source>Practice Contest</source>
        <translation>練習用コンテスト</translation>
    </message>
    <message>
        <source>Open Kernels</source>
        <translation>カーネルを開く</translation>
    </message>
    <message>
        <source>Stopped. Resume continues from key %1.</source>
        <translation>停止しました。「再開」で鍵 %1 から続行します。</translation>
    </message>
    <message>
        <source>Found. The message begins: “%1”</source>
        <translation>見つかりました。メッセージの冒頭: 「%1」</translation>
    </message>
    <message>
        <source>Keys searched: %1, at %2 in total</source>
        <translation>探索済みの鍵: %1、合計速度 %2</translation>
    </message>
    <message>
        <source>The core for the search was chosen from these speeds.</source>
        <translation>探索に使うコアは、この速度をもとに選びました。</translation>
    </message>
</context>
<context>
    <name>clwb::RecordingTabs</name>
    <message>
        <source>Findings of the program</source>
        <translation>プログラムの所見</translation>
    </message>
    <message>
        <source>Kernels of the program</source>
        <translation>プログラムのカーネル</translation>
    </message>
    <message>
        <source>Capture and Open in the Editor</source>
        <translation>キャプチャしてエディタで開く</translation>
    </message>
    <message>
        <source>Failed calls</source>
        <translation>失敗した呼び出し</translation>
    </message>
    <message>
        <source>Calls by name</source>
        <translation>関数別の呼び出し</translation>
    </message>
    <message>
        <source>Calls in order</source>
        <translation>時系列の呼び出し</translation>
    </message>
    <message>
        <source>Builds of the program</source>
        <translation>プログラムのビルド</translation>
    </message>
    <message>
        <source>Options, log and source</source>
        <translation>オプション、ログ、ソース</translation>
    </message>
    <message>
        <source>Comparison of the recordings</source>
        <translation>記録の比較</translation>
    </message>
    <message>
        <source>Output of the program</source>
        <translation>プログラムの出力</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>What the program prints will show here.</source>
        <translation>プログラムの出力がここに表示されます。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>所見</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>カーネル</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Number of the launch</source>
        <translation>起動の番号</translation>
    </message>
    <message>
        <source>Launch no.</source>
        <translation>起動番号</translation>
    </message>
    <message>
        <source>Earlier recording</source>
        <translation>以前の記録</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>所見 (%1)</translation>
    </message>
    <message>
        <source>First %L1 calls</source>
        <translation>最初の %L1 回の呼び出し</translation>
    </message>
    <message>
        <source>This runs the program once more.</source>
        <translation>プログラムをもう一度実行します。</translation>
    </message>
    <message>
        <source>Enter any program that uses OpenCL, and press Record. It runs unchanged. Its failed calls and slow patterns will show here, and its timeline below. You can then open any launch in the editor from the Kernels tab.</source>
        <translation>OpenCL を使うプログラムを指定して、「記録」を押してください。プログラムは変更なしで実行されます。失敗した呼び出しと非効率な使い方がここに、タイムラインが下に表示されます。その後、「カーネル」タブから任意の起動をエディタに取り込めます。</translation>
    </message>
    <message>
        <source>No call failed, and no slow pattern was found.</source>
        <translation>失敗した呼び出しも、目立って非効率な使い方もありません。</translation>
    </message>
    <message>
        <source>Loader and drivers of this program</source>
        <translation>このプログラムのローダとドライバ</translation>
    </message>
    <message>
        <source>This kernel was loaded as a binary, but a capture needs the source. Clear the program&apos;s kernel cache.</source>
        <translation>このカーネルはバイナリとして読み込まれましたが、キャプチャにはソースが必要です。プログラムのカーネルキャッシュを消去してください。</translation>
    </message>
</context>
<context>
    <name>clwb::ReportsView</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Choose a row to read it, or two to compare them.</source>
        <translation>行を 1 つ選ぶと内容を表示し、2 つ選ぶと比較します。</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>The chosen report</source>
        <translation>選択中のレポート</translation>
    </message>
    <message>
        <source>State of the reports</source>
        <translation>レポートの状態</translation>
    </message>
    <message>
        <source>Open Reports…</source>
        <translation>レポートを開く…</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>フォルダを開く…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Reports (*.json)</source>
        <translation>レポート (*.json)</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>Left out: %1. %2</source>
        <translation>除外: %1 件。%2</translation>
    </message>
    <message>
        <source>Reading %1 of %2…</source>
        <translation>読み込み中 (%1/%2)…</translation>
    </message>
    <message>
        <source>Choose one row, or two.</source>
        <translation>行を 1 つか 2 つ選んでください。</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Web ページ (*.html)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>Saves the comparison if two rows are selected, otherwise the table.</source>
        <translation>2 行を選択していればその比較を、それ以外は表を保存します。</translation>
    </message>
</context>
<context>
    <name>clwb::ResultsPanel</name>
    <message>
        <source>Press F5 to run the kernel. Its buffers will show here.</source>
        <translation>F5 キーでカーネルを実行すると、バッファがここに表示されます。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>バッファ</translation>
    </message>
    <message>
        <source>Go to index</source>
        <translation>位置へ移動</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>スライス</translation>
    </message>
    <message>
        <source>Output of printf</source>
        <translation>printf の出力</translation>
    </message>
    <message>
        <source>The run printed nothing.</source>
        <translation>この実行では何も出力されませんでした。</translation>
    </message>
    <message>
        <source>Views of the results</source>
        <translation>結果の表示形式</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>グラフ</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>This run has no buffers to show.</source>
        <translation>この実行には表示するバッファがありません。</translation>
    </message>
    <message>
        <source>No results: %1.</source>
        <translation>結果なし: %1。</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>NumPy 配列 (*.npy)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表 (*.csv)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>画像 (*.png)</translation>
    </message>
    <message>
        <source>Sound (*.wav)</source>
        <translation>音声 (*.wav)</translation>
    </message>
    <message>
        <source>Raw bytes (*.bin)</source>
        <translation>生のバイト列 (*.bin)</translation>
    </message>
    <message>
        <source>Save Buffer</source>
        <translation>バッファの保存</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Saving: %1 %</source>
        <translation>保存中: %1 %</translation>
    </message>
    <message>
        <source>Next Wrong</source>
        <translation>次の誤り</translation>
    </message>
    <message>
        <source>Go to the next wrong element</source>
        <translation>次の誤った要素へ移動</translation>
    </message>
</context>
<context>
    <name>clwb::RunExports</name>
    <message>
        <source>&amp;Report of the Last Run…</source>
        <translation>直前の実行のレポート(&amp;R)…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Web ページ (*.html)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>&amp;Events of the Last Run…</source>
        <translation>直前の実行のイベント(&amp;E)…</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>表 (*.csv)</translation>
    </message>
</context>
<context>
    <name>clwb::RunHistory</name>
    <message>
        <source>Runs and baselines are not being saved. %1</source>
        <translation>実行とベースラインは保存されていません。%1</translation>
    </message>
</context>
<context>
    <name>clwb::SearchForm</name>
    <message>
        <source>Plaintext</source>
        <translation>平文</translation>
    </message>
    <message>
        <source>The known block: 16 hexadecimal digits</source>
        <translation>既知のブロック: 16 進数 16 桁</translation>
    </message>
    <message>
        <source>Ciphertext</source>
        <translation>暗号文</translation>
    </message>
    <message>
        <source>What it was encrypted to: 16 hexadecimal digits</source>
        <translation>それを暗号化した結果: 16 進数 16 桁</translation>
    </message>
    <message>
        <source>IV</source>
        <translation>IV</translation>
    </message>
    <message>
        <source>The initialisation vector of CBC: 16 hexadecimal digits, all 0 for none</source>
        <translation>CBC の初期化ベクトル: 16 進数 16 桁 (使わない場合はすべて 0)</translation>
    </message>
    <message>
        <source>First key</source>
        <translation>最初の鍵</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>コア</translation>
    </message>
    <message>
        <source>Automatic (the fastest)</source>
        <translation>自動 (最速のもの)</translation>
    </message>
    <message>
        <source>18 hexadecimal digits, also as C9:0C0353C0:D4E1FE85, or a packet such as CA:5B2D7A1C:00000000:64*2^32</source>
        <translation>16 進数 18 桁 (C9:0C0353C0:D4E1FE85 の形式も可)、または CA:5B2D7A1C:00000000:64*2^32 のようなパケット</translation>
    </message>
    <message>
        <source>How many keys, such as 1000000, 2**40 or 3 units</source>
        <translation>鍵の数 (例: 1000000、2**40、3 units)</translation>
    </message>
</context>
<context>
    <name>clwb::SpeechCharts</name>
    <message>
        <source>Original waveform</source>
        <translation>原音の波形</translation>
    </message>
    <message>
        <source>Decoded waveform</source>
        <translation>デコード後の波形</translation>
    </message>
    <message>
        <source>Spectrogram of the decoded speech</source>
        <translation>デコードした音声のスペクトログラム</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原音</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>デコード後</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>時間 (s)</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>周波数 (kHz)</translation>
    </message>
    <message>
        <source>Level (dBFS)</source>
        <translation>レベル (dBFS)</translation>
    </message>
    <message>
        <source>The original waveform appears here.</source>
        <translation>原音の波形がここに表示されます。</translation>
    </message>
    <message>
        <source>A stream holds no original sound.</source>
        <translation>ストリームには原音が含まれていません。</translation>
    </message>
    <message>
        <source>Press Decode to see the decoded waveform.</source>
        <translation>「デコード」を押すと、デコード後の波形が表示されます。</translation>
    </message>
    <message>
        <source>Its spectrogram appears here.</source>
        <translation>スペクトログラムがここに表示されます。</translation>
    </message>
</context>
<context>
    <name>clwb::SweepChart</name>
    <message>
        <source>Sweep chart</source>
        <translation>スイープのグラフ</translation>
    </message>
    <message>
        <source>break-even with transfers</source>
        <translation>損益分岐点 (転送込み)</translation>
    </message>
    <message>
        <source>break-even</source>
        <translation>損益分岐点</translation>
    </message>
    <message>
        <source>Choose what to vary, and press Sweep.</source>
        <translation>変化させる対象を選んで、「スイープ」を押してください。</translation>
    </message>
    <message>
        <source>No point has run correctly. The table says why.</source>
        <translation>正しく実行できた測定点がありません。理由は表にあります。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>結果不一致</translation>
    </message>
    <message>
        <source>%1, with transfers</source>
        <translation>%1 (転送込み)</translation>
    </message>
    <message>
        <source>There is no such rate here. The experiment&apos;s bytes and operations are under Settings in Launch.</source>
        <translation>この速度は求められません。実験のバイト数と演算数は、「起動設定」の「設定」で指定します。</translation>
    </message>
    <message>
        <source>%1 · times by events · %2</source>
        <translation>%1 · イベント計測 · %2</translation>
    </message>
    <message>
        <source>Bytes per second</source>
        <translation>毎秒のバイト数</translation>
    </message>
    <message>
        <source>Operations per second</source>
        <translation>毎秒の演算数</translation>
    </message>
    <message>
        <source>%1 per second</source>
        <translation>毎秒の %1</translation>
    </message>
</context>
<context>
    <name>clwb::SweepPage</name>
    <message>
        <source>On every device</source>
        <translation>すべてのデバイスで実行</translation>
    </message>
    <message>
        <source>Logarithmic x</source>
        <translation>x 軸を対数表示</translation>
    </message>
    <message>
        <source>Logarithmic y</source>
        <translation>y 軸を対数表示</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>スイープ</translation>
    </message>
    <message>
        <source>Points of the sweep</source>
        <translation>スイープの測定点</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Your Own Timings: Value and Milliseconds</source>
        <translation>自分で計測した時間: 値とミリ秒</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>And</source>
        <translation>対象 2</translation>
    </message>
    <message>
        <source>%1: values</source>
        <translation>%1: 値</translation>
    </message>
    <message>
        <source>over</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Host baseline</source>
        <translation>ホストのベースライン</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Result of the sweep</source>
        <translation>スイープの結果</translation>
    </message>
    <message>
        <source>nothing else</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>the memory mode</source>
        <translation>メモリモード</translation>
    </message>
    <message>
        <source>the queues</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>the local size</source>
        <translation>ローカルサイズ</translation>
    </message>
    <message>
        <source>the timed runs</source>
        <translation>計測回数</translation>
    </message>
    <message>
        <source>A sweep needs a kernel and a device.</source>
        <translation>スイープにはカーネルとデバイスが必要です。</translation>
    </message>
    <message>
        <source>Not charted, first at %1: %2</source>
        <translation>グラフに含まれない測定点があります (最初は %1): %2</translation>
    </message>
    <message>
        <source>Wrong result, first at %1: %2</source>
        <translation>結果が誤りです。最初は %1: %2</translation>
    </message>
    <message>
        <source>Double-click a row to run that point and see it in the editor.</source>
        <translation>行をダブルクリックすると、その測定点を実行してエディタに表示します。</translation>
    </message>
    <message>
        <source>A list such as 64, 128, 256, or a range such as 1000..1e6*4 or 10..100+10.</source>
        <translation>64, 128, 256 のようなリストか、1000..1e6*4 や 10..100+10 のような範囲。</translation>
    </message>
    <message>
        <source>bytes per second</source>
        <translation>毎秒のバイト数</translation>
    </message>
    <message>
        <source>operations per second</source>
        <translation>毎秒の演算数</translation>
    </message>
    <message>
        <source>size per second</source>
        <translation>毎秒の処理サイズ</translation>
    </message>
    <message>
        <source>To sweep a size, add a parameter such as N=1024 in Launch, and use it in the sizes.</source>
        <translation>サイズをスイープするには、「起動設定」で N=1024 などのパラメータを追加し、サイズの指定に使ってください。</translation>
    </message>
</context>
<context>
    <name>clwb::TimelineChart</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Press F5 to run the kernel. Each write, launch and read will show here.</source>
        <translation>F5 キーでカーネルを実行すると、書き込み、起動、読み出しがここに表示されます。</translation>
    </message>
    <message>
        <source>No events: %1.</source>
        <translation>イベントなし: %1。</translation>
    </message>
    <message>
        <source>host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>enqueue</source>
        <translation>エンキュー</translation>
    </message>
    <message>
        <source>queue %1</source>
        <translation>キュー %1</translation>
    </message>
    <message>
        <source>warm-up</source>
        <translation>ウォームアップ</translation>
    </message>
    <message>
        <source>repeat %1</source>
        <translation>反復 %1</translation>
    </message>
    <message>
        <source>%1 %2, %3
ran for %4
queued at %5
submitted %6 later
started %7 after queuing
ended %8 after queuing
the enqueue call took %9 on the host</source>
        <translation>%1 %2、%3
実行時間: %4
キュー投入の時刻: %5
投入からサブミットまで: %6
投入から開始まで: %7
投入から終了まで: %8
ホストでのエンキュー呼び出し: %9</translation>
    </message>
    <message>
        <source>Event time (%1) · %2 · scroll to zoom, Shift+drag for totals</source>
        <translation>イベント時刻 (%1) · %2 · スクロールでズーム、Shift+ドラッグで集計</translation>
    </message>
    <message>
        <source>%1, commands started: %L2 · %3</source>
        <translation>%1、開始したコマンド: %L2 個 · %3</translation>
    </message>
</context>
<context>
    <name>clwb::TimingChart</name>
    <message>
        <source>Timing chart</source>
        <translation>実行時間のグラフ</translation>
    </message>
    <message>
        <source>Press F5 to run the kernel. Its times will show here.</source>
        <translation>F5 キーでカーネルを実行すると、実行時間がここに表示されます。</translation>
    </message>
    <message>
        <source>all writes</source>
        <translation>書き込み合計</translation>
    </message>
    <message>
        <source>all kernels</source>
        <translation>カーネル合計</translation>
    </message>
    <message>
        <source>all reads</source>
        <translation>読み出し合計</translation>
    </message>
    <message>
        <source>enqueue call (host clock)</source>
        <translation>エンキュー呼び出し (ホスト計測)</translation>
    </message>
    <message>
        <source>No times: %1.</source>
        <translation>計測結果なし: %1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 by events, median of %2 runs · %3</source>
        <translation>%1 (イベント計測、%2 回の中央値) · %3</translation>
    </message>
    <message>
        <source>%1 by events, %2 run · %3</source>
        <translation>%1 (イベント計測、%2 回) · %3</translation>
    </message>
    <message>
        <source>an earlier run</source>
        <translation>以前の実行</translation>
    </message>
</context>
<context>
    <name>clwb::TrialTable</name>
    <message>
        <source>Tries of the tuner</source>
        <translation>チューナーの試行</translation>
    </message>
</context>
<context>
    <name>clwb::TunerPage</name>
    <message>
        <source>Tune</source>
        <translation>チューニング</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Forgets the earlier results of this problem on this device.</source>
        <translation>このデバイスでの、この問題の以前の結果を破棄します。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Puts the best values into the experiment, which remembers them for this device.</source>
        <translation>最良値を実験に設定します。値はこのデバイス用として実験に記録されます。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Open Results…</source>
        <translation>結果を開く…</translation>
    </message>
    <message>
        <source>Result of the search</source>
        <translation>探索の結果</translation>
    </message>
    <message>
        <source>Ways to tune</source>
        <translation>チューニングの方法</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Copy as Compiler Options</source>
        <translation>コンパイラオプションとしてコピー</translation>
    </message>
    <message>
        <source>Save as Header…</source>
        <translation>ヘッダとして保存…</translation>
    </message>
    <message>
        <source>C header (*.h)</source>
        <translation>C ヘッダ (*.h)</translation>
    </message>
    <message>
        <source>Save All Results as T4…</source>
        <translation>すべての結果を T4 形式で保存…</translation>
    </message>
    <message>
        <source>T4 results (*.json)</source>
        <translation>T4 形式の結果 (*.json)</translation>
    </message>
    <message>
        <source>Open Results</source>
        <translation>結果を開く</translation>
    </message>
    <message>
        <source>T4 results (*.json *.gz)</source>
        <translation>T4 形式の結果 (*.json *.gz)</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>探索の進捗</translation>
    </message>
    <message>
        <source>Tuning needs a kernel and a device.</source>
        <translation>チューニングには、カーネルとデバイスが必要です。</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 を読み込み中…</translation>
    </message>
    <message>
        <source>Paused. Every result so far is kept.</source>
        <translation>一時停止しました。ここまでの結果はすべて保持されています。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Another experiment is being tuned. Go back to it and press Tune to see its results.</source>
        <translation>別の実験をチューニング中です。結果を見るには、その実験に戻って「チューニング」を押してください。</translation>
    </message>
    <message>
        <source>The experiment has the best values now. Save it to keep them.</source>
        <translation>実験に最良値を設定しました。残すには保存してください。</translation>
    </message>
    <message>
        <source>Choose the parameters and their values, and press Tune. Every candidate is checked, and the search continues if one fails or crashes.</source>
        <translation>パラメータとその値を選び、「チューニング」を押してください。候補はすべて検証され、失敗やクラッシュがあっても探索は続きます。</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>手動</translation>
    </message>
    <message>
        <source>Heat map x axis</source>
        <translation>ヒートマップの横軸</translation>
    </message>
    <message>
        <source>Heat map y axis</source>
        <translation>ヒートマップの縦軸</translation>
    </message>
    <message>
        <source>Computing the expected results…</source>
        <translation>期待値を計算中…</translation>
    </message>
</context>
<context>
    <name>clwb::TuningForm</name>
    <message>
        <source>no limit</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>Parameters to tune</source>
        <translation>チューニングするパラメータ</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>パラメータ</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>制約</translation>
    </message>
    <message>
        <source>model-based</source>
        <translation>モデルベース</translation>
    </message>
    <message>
        <source>local search</source>
        <translation>局所探索</translation>
    </message>
    <message>
        <source>random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>exhaustive</source>
        <translation>全探索</translation>
    </message>
    <message>
        <source>Problem sizes</source>
        <translation>問題サイズ</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>試行回数</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>打ち切り回数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>all steps</source>
        <translation>すべてのステップ</translation>
    </message>
    <message>
        <source>step %1: %2</source>
        <translation>ステップ %1: %2</translation>
    </message>
    <message>
        <source>To tune for several sizes at once, list them: N=256; N=1024</source>
        <translation>複数のサイズをまとめてチューニングするには、列挙します: N=256; N=1024</translation>
    </message>
    <message>
        <source>To tune another macro, type its name and its values on the last line.</source>
        <translation>別のマクロをチューニングするには、最後の行にその名前と値を入力します。</translation>
    </message>
    <message>
        <source>Timed part</source>
        <translation>計測対象</translation>
    </message>
    <message>
        <source>A macro, @local, @options or a flag such as -cl-mad-enable. Values are a list such as 8, 16, 32, or a range such as 8..256*2 or 1..8+1. Use the last line to add a parameter.</source>
        <translation>マクロ、@local、@options、または -cl-mad-enable などのフラグです。値は 8, 16, 32 のようなリストか、8..256*2 や 1..8+1 のような範囲で指定します。最後の行でパラメータを追加できます。</translation>
    </message>
    <message>
        <source>Constraints, one per line: X * Y &lt;= 256</source>
        <translation>制約 (1 行に 1 つ): X * Y &lt;= 256</translation>
    </message>
    <message>
        <source>current size</source>
        <translation>現在のサイズ</translation>
    </message>
    <message>
        <source>Stops after this many tries in a row that improve the time by less than 1 %.</source>
        <translation>改善が 1 % 未満の試行がこの回数続くと停止します。</translation>
    </message>
</context>
<context>
    <name>clwb::UnsavedLaunches</name>
    <message>
        <source>Unsaved launch settings would not survive a crash. %1</source>
        <translation>未保存の起動設定は、クラッシュすると失われます。%1</translation>
    </message>
</context>
<context>
    <name>clwb::VerdictCard</name>
    <message>
        <source>Result of the last run</source>
        <translation>直前の実行の結果</translation>
    </message>
    <message>
        <source>not run yet</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>F5 runs your answer, and F6 checks it.</source>
        <translation>F5 キーで解答を実行し、F6 キーで答え合わせをします。</translation>
    </message>
    <message>
        <source>Press F5 to run.</source>
        <translation>F5 キーで実行します。</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>not passed</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Kernel time by events, median of %1 runs</source>
        <translation>カーネル時間 (イベント計測、%1 回の中央値)</translation>
    </message>
    <message>
        <source>Kernel time by events, one run</source>
        <translation>カーネル時間 (イベント計測、1 回)</translation>
    </message>
    <message>
        <source>To check the result, name a reference in Launch.</source>
        <translation>結果を検証するには、「起動設定」でリファレンスを指定してください。</translation>
    </message>
    <message>
        <source>right values</source>
        <translation>値は一致</translation>
    </message>
    <message>
        <source>Press F6 to see whether the lesson is passed.</source>
        <translation>レッスンに合格かどうかは、F6 キーで確認できます。</translation>
    </message>
    <message>
        <source>It ran on %1.</source>
        <translation>%1 で実行しました。</translation>
    </message>
    <message>
        <source>Against the baseline: %1</source>
        <translation>ベースラインとの比較: %1</translation>
    </message>
    <message>
        <source>Pinned as the baseline. The next run is compared with it.</source>
        <translation>ベースラインに固定しました。次の実行はこれと比較されます。</translation>
    </message>
    <message>
        <source>From before your last edit.</source>
        <translation>最後の編集より前の結果です。</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>実行中…</translation>
    </message>
    <message>
        <source>No kernel is open</source>
        <translation>カーネルが開かれていません</translation>
    </message>
    <message>
        <source>no failing input found</source>
        <translation>失敗する入力は見つかりません</translation>
    </message>
</context>
<context>
    <name>clwb::WelcomePage</name>
    <message>
        <source>Learn OpenCL</source>
        <translation>OpenCL を学ぶ</translation>
    </message>
    <message>
        <source>Short lessons, from a first kernel to a tuned one. Each checks your answer. No GPU is needed.</source>
        <translation>初めてのカーネルからチューニングまでを、短いレッスンで学びます。各レッスンで答え合わせができます。GPU は不要です。</translation>
    </message>
    <message>
        <source>Start the Course</source>
        <translation>コースを開始</translation>
    </message>
    <message>
        <source>Open a kernel</source>
        <translation>カーネルを開く</translation>
    </message>
    <message>
        <source>Run any .cl file with no host code. See whether it is right, and where its time goes.</source>
        <translation>どの .cl ファイルもホストコードなしで実行できます。結果が正しいか、どこで時間がかかっているかがわかります。</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Fix OpenCL</source>
        <translation>OpenCL の問題を解決</translation>
    </message>
    <message>
        <source>No platform, or a program that fails? The doctor tries each driver and names the cause.</source>
        <translation>プラットフォームが見つからない、プログラムが動かないといったときは、「診断」が各ドライバを試して原因を示します。</translation>
    </message>
    <message>
        <source>Examine This Machine</source>
        <translation>このマシンを診断</translation>
    </message>
    <message>
        <source>Run an Example (F5)</source>
        <translation>サンプルを実行 (F5)</translation>
    </message>
    <message>
        <source>It adds two vectors, and charts the times.</source>
        <translation>2 つのベクトルを加算し、時間をグラフにします。</translation>
    </message>
</context>
<context>
    <name>clwb::Workspace</name>
    <message>
        <source>Modes</source>
        <translation>モード</translation>
    </message>
</context>
<context>
    <name>clwb::inside::AccessTables</name>
    <message>
        <source>Cost of each line</source>
        <translation>行ごとのコスト</translation>
    </message>
    <message>
        <source>Accesses to the element</source>
        <translation>要素へのアクセス</translation>
    </message>
    <message>
        <source>Tables of accesses</source>
        <translation>アクセスの表</translation>
    </message>
    <message>
        <source>Cost of the run</source>
        <translation>実行のコスト</translation>
    </message>
    <message>
        <source>Chosen element</source>
        <translation>選択した要素</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>要素</translation>
    </message>
    <message>
        <source>Click an element to see who wrote and read it.</source>
        <translation>要素をクリックすると、読み書きしたワークアイテムが表示されます。</translation>
    </message>
    <message>
        <source>%1. Recorded accesses: %L2.</source>
        <translation>%1。記録されたアクセス: %L2 回。</translation>
    </message>
    <message>
        <source>By line</source>
        <translation>行別</translation>
    </message>
</context>
<context>
    <name>clwb::inside::AccessView</name>
    <message>
        <source>Source of the recording</source>
        <translation>記録のソース</translation>
    </message>
    <message>
        <source>Recorded launch</source>
        <translation>記録した起動</translation>
    </message>
    <message>
        <source>Recorded group</source>
        <translation>記録したグループ</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>グループ %1</translation>
    </message>
    <message>
        <source>Accesses – %1 – CL Workbench</source>
        <translation>アクセス – %1 – CL Workbench</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>ワープ</translation>
    </message>
</context>
<context>
    <name>clwb::inside::HostCallsView</name>
    <message>
        <source>Host calls</source>
        <translation>ホスト呼び出し</translation>
    </message>
    <message>
        <source>Timeline of the host calls</source>
        <translation>ホスト呼び出しのタイムライン</translation>
    </message>
    <message>
        <source>Language of the host calls</source>
        <translation>ホスト呼び出しの言語</translation>
    </message>
    <message>
        <source>Times of the call</source>
        <translation>呼び出しの時間</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>host: the call</source>
        <translation>ホスト: 呼び出し</translation>
    </message>
    <message>
        <source>device: its command</source>
        <translation>デバイス: コマンド</translation>
    </message>
    <message>
        <source>Open a kernel and choose a device to see its host calls.</source>
        <translation>カーネルを開いてデバイスを選ぶと、ホスト呼び出しが表示されます。</translation>
    </message>
    <message>
        <source>Event time of the last repeat (%1) · %2</source>
        <translation>最後の反復のイベント時刻 (%1) · %2</translation>
    </message>
    <message>
        <source>only the first and the last %1 commands</source>
        <translation>最初と最後の %1 個のコマンドのみ</translation>
    </message>
    <message>
        <source>Click an enqueue call or a bar to see what belongs to it.</source>
        <translation>エンキュー呼び出しかバーをクリックすると、対応するものが表示されます。</translation>
    </message>
    <message>
        <source>%1: the call took %2 by the host&apos;s clock, and the device worked for %3 by events. One repeat, %4.</source>
        <translation>%1: 呼び出しは %2 (ホスト計測)、デバイスの処理は %3 (イベント計測)。1 回の反復、%4。</translation>
    </message>
    <message>
        <source>Press F5. Each call&apos;s command will show here.</source>
        <translation>F5 キーを押すと、各呼び出しのコマンドがここに表示されます。</translation>
    </message>
</context>
<context>
    <name>clwb::inside::MapLegend</name>
    <message>
        <source>before the barrier</source>
        <translation>バリアの前</translation>
    </message>
    <message>
        <source>earlier group</source>
        <translation>先行グループ</translation>
    </message>
    <message>
        <source>Colour: the work-item. Ctrl+wheel zooms.</source>
        <translation>色はワークアイテム。Ctrl+ホイールで拡大縮小。</translation>
    </message>
</context>
<context>
    <name>clwb::inside::MemoryMap</name>
    <message>
        <source>Map of memory</source>
        <translation>メモリマップ</translation>
    </message>
    <message>
        <source>The recorded work-items touch only their private memory.</source>
        <translation>記録されたワークアイテムは、プライベートメモリにしかアクセスしません。</translation>
    </message>
    <message>
        <source>Warp %1: work-items %2 to %3 of the group</source>
        <translation>ワープ %1: グループ内のワークアイテム %2〜%3</translation>
    </message>
    <message>
        <source>This group&apos;s reads: %1, writes: %2. Click to see which work-items make them.</source>
        <translation>このグループでの読み出し: %1 回、書き込み: %2 回。クリックすると、該当するワークアイテムが表示されます。</translation>
    </message>
</context>
<context>
    <name>clwb::inside::Player</name>
    <message>
        <source>Back to the last barrier</source>
        <translation>前のバリアに戻る</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>1 ステップ戻る</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>再生/一時停止</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>1 ステップ進む</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 ステップ/秒</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>現在のステップ</translation>
    </message>
    <message>
        <source>Forward to the next barrier</source>
        <translation>次のバリアまで進む</translation>
    </message>
    <message>
        <source>Steps per second</source>
        <translation>1 秒あたりのステップ数</translation>
    </message>
    <message>
        <source>This group was stopped before its first access.</source>
        <translation>このグループは、最初のアクセスの前に打ち切られました。</translation>
    </message>
    <message>
        <source>This group accesses only its private variables.</source>
        <translation>このグループは、自身のプライベート変数にしかアクセスしません。</translation>
    </message>
    <message>
        <source>The group continues, but its recording ends here.</source>
        <translation>グループの実行は続きますが、記録はここまでです。</translation>
    </message>
    <message>
        <source>Access %1 of %2, barriers passed: %3.</source>
        <translation>アクセス %1 / %2、通過したバリア: %3。</translation>
    </message>
</context>
<context>
    <name>clwb::inside::RangeView</name>
    <message>
        <source>NDRange</source>
        <translation>NDRange</translation>
    </message>
    <message>
        <source>Group %1: work-items %2 to %3</source>
        <translation>グループ %1: ワークアイテム %2〜%3</translation>
    </message>
    <message>
        <source>This group was not recorded.</source>
        <translation>このグループは記録されていません。</translation>
    </message>
    <message>
        <source>NDRange %1</source>
        <translation>NDRange %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>グループ %1</translation>
    </message>
    <message>
        <source>groups: %1</source>
        <translation>グループ: %1</translation>
    </message>
    <message>
        <source>work-items: %1</source>
        <translation>ワークアイテム: %1</translation>
    </message>
    <message>
        <source>Double-click to record this group. Enter records the next unrecorded group.</source>
        <translation>ダブルクリックでこのグループを記録します。Enter キーで次の未記録のグループを記録します。</translation>
    </message>
</context>
<context>
    <name>clwb::inside::StepStrip</name>
    <message>
        <source>Steps of the group</source>
        <translation>グループのステップ</translation>
    </message>
</context>
<context>
    <name>clwb::inside::WarpView</name>
    <message>
        <source>Cost of the warp&apos;s request</source>
        <translation>ワープの要求のコスト</translation>
    </message>
    <message>
        <source>A model of a GPU, not a measurement</source>
        <translation>実測ではなく GPU のモデル</translation>
    </message>
    <message>
        <source>Warp width</source>
        <translation>ワープ幅</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>バンク数</translation>
    </message>
    <message>
        <source>Each work-item waits here for the rest of its group. After it, they see each other&apos;s writes.</source>
        <translation>各ワークアイテムは、ここでグループの残りを待ちます。通過後は、互いの書き込みを参照できます。</translation>
    </message>
    <message>
        <source>Warp %1 takes no part in this step. Click a work-item to choose its warp.</source>
        <translation>ワープ %1 はこのステップに参加しません。ワークアイテムをクリックすると、そのワープを選べます。</translation>
    </message>
    <message>
        <source>Constant memory serves one address at a time. Different addresses in this warp: %1.</source>
        <translation>コンスタントメモリは一度に 1 アドレスずつ処理します。このワープの異なるアドレス: %1 個。</translation>
    </message>
    <message>
        <source>No bank conflict. Passes: %1.</source>
        <translation>バンクコンフリクトはありません。パス数: %1。</translation>
    </message>
    <message>
        <source>Coalesced. Transactions: %1.</source>
        <translation>コアレスされています。トランザクション: %1。</translation>
    </message>
    <message>
        <source>Each bar is one transaction.</source>
        <translation>バー 1 本が 1 トランザクションです。</translation>
    </message>
    <message>
        <source>Each bar is one address.</source>
        <translation>バー 1 本が 1 アドレスです。</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>バンク</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>パス</translation>
    </message>
    <message>
        <source>Segment (bytes)</source>
        <translation>セグメント (バイト)</translation>
    </message>
    <message>
        <source>Images use a separate cache, which the model leaves out.</source>
        <translation>イメージは専用のキャッシュを経由しますが、モデルには含まれていません。</translation>
    </message>
    <message>
        <source>Bank conflict: words in the same bank are accessed one after another. Passes: %1 (ideal: %2).</source>
        <translation>バンクコンフリクト: 同じバンクのワードには 1 つずつ順にアクセスします。パス数: %1 (最良なら %2)。</translation>
    </message>
    <message>
        <source>Mostly coalesced. Transactions: %1 (ideal: %2).</source>
        <translation>ほぼコアレスされています。トランザクション: %1 (最良なら %2)。</translation>
    </message>
    <message>
        <source>Not coalesced: the grey bytes are transferred but not used. Transactions: %1 (ideal: %2).</source>
        <translation>コアレスされていません。灰色のバイトは、転送されても使われません。トランザクション: %1 (最良なら %2)。</translation>
    </message>
</context>
</TS>
