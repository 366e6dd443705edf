<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Builtins</name>
    <message>
        <source>The number of dimensions of this launch, from 1 to 3.</source>
        <translation>Число измерений этого запуска, от 1 до 3.</translation>
    </message>
    <message>
        <source>The number of work-items in the whole launch along a dimension.</source>
        <translation>Число рабочих элементов во всём запуске по данному измерению.</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in the whole launch along a dimension, including the offset.</source>
        <translation>Индекс рабочего элемента во всём запуске по данному измерению, с учётом смещения.</translation>
    </message>
    <message>
        <source>The number of work-items in this work-group along a dimension.</source>
        <translation>Число рабочих элементов в этой рабочей группе по данному измерению.</translation>
    </message>
    <message>
        <source>The group size that the host asked for; a group at the edge may be smaller. OpenCL C 2.0.</source>
        <translation>Размер группы, запрошенный хостом; крайняя группа может быть меньше. OpenCL C 2.0.</translation>
    </message>
    <message>
        <source>This work-item&apos;s index within its work-group along a dimension.</source>
        <translation>Индекс рабочего элемента в его рабочей группе по данному измерению.</translation>
    </message>
    <message>
        <source>The number of work-groups along a dimension.</source>
        <translation>Число рабочих групп по данному измерению.</translation>
    </message>
    <message>
        <source>The index of this work-group along a dimension.</source>
        <translation>Индекс этой рабочей группы по данному измерению.</translation>
    </message>
    <message>
        <source>The value at which global ids start along a dimension.</source>
        <translation>Значение, с которого начинаются глобальные индексы по данному измерению.</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in the launch with all dimensions flattened. OpenCL C 2.0.</source>
        <translation>Линейный индекс рабочего элемента в запуске, сквозной по всем измерениям. OpenCL C 2.0.</translation>
    </message>
    <message>
        <source>This work-item&apos;s index in its group with all dimensions flattened. OpenCL C 2.0.</source>
        <translation>Линейный индекс рабочего элемента в его группе, сквозной по всем измерениям. OpenCL C 2.0.</translation>
    </message>
    <message>
        <source>The number of work-items in this sub-group.</source>
        <translation>Число рабочих элементов в этой подгруппе.</translation>
    </message>
    <message>
        <source>The size of the largest sub-group in this launch.</source>
        <translation>Размер наибольшей подгруппы в этом запуске.</translation>
    </message>
    <message>
        <source>The number of sub-groups in this work-group.</source>
        <translation>Число подгрупп в этой рабочей группе.</translation>
    </message>
    <message>
        <source>The number of sub-groups in a work-group of the size that the host asked for.</source>
        <translation>Число подгрупп в рабочей группе того размера, который запросил хост.</translation>
    </message>
    <message>
        <source>The index of this sub-group within its work-group.</source>
        <translation>Индекс этой подгруппы в её рабочей группе.</translation>
    </message>
    <message>
        <source>This work-item&apos;s index within its sub-group.</source>
        <translation>Индекс рабочего элемента в его подгруппе.</translation>
    </message>
    <message>
        <source>Waits until the whole work-group is here, and shares its writes to the flagged memory. Every work-item must reach it.</source>
        <translation>Ждёт всю рабочую группу и делает видимыми её записи в память, указанную флагами. До барьера должен дойти каждый рабочий элемент.</translation>
    </message>
    <message>
        <source>Like barrier, with a choice of how widely writes become visible. OpenCL C 2.0.</source>
        <translation>Как barrier, но с выбором области видимости записей. OpenCL C 2.0.</translation>
    </message>
    <message>
        <source>Waits until the whole sub-group is here, and shares its writes to the flagged memory.</source>
        <translation>Ждёт всю подгруппу и делает видимыми её записи в память, указанную флагами.</translation>
    </message>
    <message>
        <source>Completes this work-item&apos;s earlier loads and stores before its later ones. It does not wait for others.</source>
        <translation>Завершает предыдущие чтения и записи этого рабочего элемента раньше последующих. Других не ждёт.</translation>
    </message>
    <message>
        <source>Completes this work-item&apos;s earlier loads before its later ones.</source>
        <translation>Завершает предыдущие чтения этого рабочего элемента раньше последующих.</translation>
    </message>
    <message>
        <source>Completes this work-item&apos;s earlier stores before its later ones.</source>
        <translation>Завершает предыдущие записи этого рабочего элемента раньше последующих.</translation>
    </message>
    <message>
        <source>Non-zero if the predicate holds for every work-item of the group. All must call it.</source>
        <translation>Не ноль, если условие верно для всех рабочих элементов группы. Вызвать должны все.</translation>
    </message>
    <message>
        <source>Non-zero if the predicate holds for at least one work-item of the group. All must call it.</source>
        <translation>Не ноль, если условие верно хотя бы для одного рабочего элемента группы. Вызвать должны все.</translation>
    </message>
    <message>
        <source>Gives the whole work-group the value of one of its work-items. All must call it.</source>
        <translation>Рассылает всей рабочей группе значение одного из её рабочих элементов. Вызвать должны все.</translation>
    </message>
    <message>
        <source>Gives the whole sub-group the value of one of its work-items. All must call it.</source>
        <translation>Рассылает всей подгруппе значение одного из её рабочих элементов. Вызвать должны все.</translation>
    </message>
    <message>
        <source>The sum, minimum or maximum of the values of the whole group. All must call it.</source>
        <translation>Сумма, минимум или максимум значений всей группы. Вызвать должны все.</translation>
    </message>
    <message>
        <source>The running sum, minimum or maximum over the group, up to and including this work-item.</source>
        <translation>Префиксная сумма, минимум или максимум по группе, до этого рабочего элемента включительно.</translation>
    </message>
    <message>
        <source>The running sum, minimum or maximum over the work-items before this one in the group.</source>
        <translation>Префиксная сумма, минимум или максимум по предшествующим рабочим элементам группы.</translation>
    </message>
    <message>
        <source>Prints formatted text; %v4hlf prints a float4. Returns 0 on success. Work-items print in no fixed order.</source>
        <translation>Печатает текст по формату; %v4hlf выводит float4. При успехе возвращает 0. Порядок вывода рабочих элементов не определён.</translation>
    </message>
    <message>
        <source>Launches a block as a child kernel from the device. OpenCL C 2.0.</source>
        <translation>Запускает блок с устройства как дочернее ядро. OpenCL C 2.0.</translation>
    </message>
    <message>
        <source>Queues an event that completes once all the listed events have.</source>
        <translation>Ставит в очередь событие, которое завершится после всех перечисленных.</translation>
    </message>
    <message>
        <source>The largest work-group with which the block can be launched.</source>
        <translation>Наибольшая рабочая группа, с которой можно запустить блок.</translation>
    </message>
    <message>
        <source>The number of sub-groups in each work-group if the block is launched over this range.</source>
        <translation>Число подгрупп в каждой рабочей группе при запуске блока на этом диапазоне.</translation>
    </message>
    <message>
        <source>The size of the largest sub-group if the block is launched over this range.</source>
        <translation>Размер наибольшей подгруппы при запуске блока на этом диапазоне.</translation>
    </message>
    <message>
        <source>The default queue on the device, or CLK_NULL_QUEUE if the host made none.</source>
        <translation>Очередь по умолчанию на устройстве или CLK_NULL_QUEUE, если хост её не создал.</translation>
    </message>
    <message>
        <source>Describes a one-dimensional launch for enqueue_kernel.</source>
        <translation>Описывает одномерный запуск для enqueue_kernel.</translation>
    </message>
    <message>
        <source>Describes a launch of two or three dimensions for enqueue_kernel.</source>
        <translation>Описывает двумерный или трёхмерный запуск для enqueue_kernel.</translation>
    </message>
    <message>
        <source>Adds a reference to a device-side event.</source>
        <translation>Добавляет ссылку на событие на стороне устройства.</translation>
    </message>
    <message>
        <source>Drops a reference to a device-side event; the last one frees it.</source>
        <translation>Убирает ссылку на событие на стороне устройства; с последней ссылкой оно освобождается.</translation>
    </message>
    <message>
        <source>Makes an event that the kernel itself completes, with set_user_event_status.</source>
        <translation>Создаёт событие, которое завершает само ядро вызовом set_user_event_status.</translation>
    </message>
    <message>
        <source>Whether the event can be used.</source>
        <translation>Проверяет, можно ли использовать событие.</translation>
    </message>
    <message>
        <source>Ends a user event with CL_COMPLETE or a negative error code.</source>
        <translation>Завершает пользовательское событие с CL_COMPLETE или отрицательным кодом ошибки.</translation>
    </message>
    <message>
        <source>Writes a child command&apos;s times to memory once it has completed.</source>
        <translation>Записывает в память время выполнения дочерней команды после её завершения.</translation>
    </message>
    <message>
        <source>Reads a pixel from an image of floating-point or normalised channels.</source>
        <translation>Читает пиксель изображения с вещественными или нормированными каналами.</translation>
    </message>
    <message>
        <source>Reads a pixel in half precision. Needs cl_khr_fp16.</source>
        <translation>Читает пиксель с половинной точностью. Требует cl_khr_fp16.</translation>
    </message>
    <message>
        <source>Reads a pixel from an image of signed integer channels, with nearest filtering only.</source>
        <translation>Читает пиксель изображения со знаковыми целыми каналами; фильтрация только по ближайшему.</translation>
    </message>
    <message>
        <source>Reads a pixel from an image of unsigned integer channels, with nearest filtering only.</source>
        <translation>Читает пиксель изображения с беззнаковыми целыми каналами; фильтрация только по ближайшему.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image of floating-point or normalised channels.</source>
        <translation>Записывает пиксель в изображение с вещественными или нормированными каналами.</translation>
    </message>
    <message>
        <source>Writes a pixel given in half precision. Needs cl_khr_fp16.</source>
        <translation>Записывает пиксель, заданный с половинной точностью. Требует cl_khr_fp16.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image of signed integer channels.</source>
        <translation>Записывает пиксель в изображение со знаковыми целыми каналами.</translation>
    </message>
    <message>
        <source>Writes a pixel to an image of unsigned integer channels.</source>
        <translation>Записывает пиксель в изображение с беззнаковыми целыми каналами.</translation>
    </message>
    <message>
        <source>The image&apos;s size along that axis, in pixels.</source>
        <translation>Размер изображения по этой оси в пикселях.</translation>
    </message>
    <message>
        <source>All of the image&apos;s sizes: an int2 for a 2D image, an int4 for a 3D one.</source>
        <translation>Все размеры изображения: int2 для двумерного, int4 для трёхмерного.</translation>
    </message>
    <message>
        <source>The number of images in an image array.</source>
        <translation>Число изображений в массиве изображений.</translation>
    </message>
    <message>
        <source>How each channel is stored, such as CLK_UNORM_INT8 or CLK_FLOAT.</source>
        <translation>Формат хранения каналов, например CLK_UNORM_INT8 или CLK_FLOAT.</translation>
    </message>
    <message>
        <source>Which channels a pixel has, such as CLK_R or CLK_RGBA.</source>
        <translation>Набор каналов пикселя, например CLK_R или CLK_RGBA.</translation>
    </message>
    <message>
        <source>The number of mipmap levels. Needs cl_khr_mipmap_image.</source>
        <translation>Число MIP-уровней. Требует cl_khr_mipmap_image.</translation>
    </message>
    <message>
        <source>The number of samples in each pixel. Needs cl_khr_gl_msaa_sharing.</source>
        <translation>Число выборок в каждом пикселе. Требует cl_khr_gl_msaa_sharing.</translation>
    </message>
    <message>
        <source>The arc cosine, in radians.</source>
        <translation>Арккосинус в радианах.</translation>
    </message>
    <message>
        <source>The arc sine, in radians.</source>
        <translation>Арксинус в радианах.</translation>
    </message>
    <message>
        <source>The arc tangent, in radians.</source>
        <translation>Арктангенс в радианах.</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), in radians from -pi to pi.</source>
        <translation>Полярный угол точки (x, y) в радианах, от -π до π.</translation>
    </message>
    <message>
        <source>The inverse hyperbolic cosine, sine or tangent.</source>
        <translation>Обратный гиперболический косинус, синус или тангенс.</translation>
    </message>
    <message>
        <source>The arc cosine, sine or tangent, divided by pi.</source>
        <translation>Арккосинус, арксинус или арктангенс, делённый на π.</translation>
    </message>
    <message>
        <source>The angle of the point (x, y), divided by pi.</source>
        <translation>Полярный угол точки (x, y), делённый на π.</translation>
    </message>
    <message>
        <source>The cosine of an angle in radians.</source>
        <translation>Косинус угла, заданного в радианах.</translation>
    </message>
    <message>
        <source>The sine of an angle in radians.</source>
        <translation>Синус угла, заданного в радианах.</translation>
    </message>
    <message>
        <source>The tangent of an angle in radians.</source>
        <translation>Тангенс угла, заданного в радианах.</translation>
    </message>
    <message>
        <source>The hyperbolic cosine, sine or tangent.</source>
        <translation>Гиперболический косинус, синус или тангенс.</translation>
    </message>
    <message>
        <source>The cosine, sine or tangent of pi times x.</source>
        <translation>Косинус, синус или тангенс от π * x.</translation>
    </message>
    <message>
        <source>Returns the sine and stores the cosine.</source>
        <translation>Возвращает синус и сохраняет косинус.</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>Квадратный корень.</translation>
    </message>
    <message>
        <source>One divided by the square root.</source>
        <translation>Единица, делённая на квадратный корень.</translation>
    </message>
    <message>
        <source>The cube root.</source>
        <translation>Кубический корень.</translation>
    </message>
    <message>
        <source>The n-th root of x.</source>
        <translation>Корень степени n из x.</translation>
    </message>
    <message>
        <source>e to the power x.</source>
        <translation>e в степени x.</translation>
    </message>
    <message>
        <source>2 to the power x.</source>
        <translation>2 в степени x.</translation>
    </message>
    <message>
        <source>10 to the power x.</source>
        <translation>10 в степени x.</translation>
    </message>
    <message>
        <source>exp(x) - 1, accurate also for x near zero.</source>
        <translation>exp(x) - 1 без потери точности при x около нуля.</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>Натуральный логарифм.</translation>
    </message>
    <message>
        <source>The logarithm to base 2.</source>
        <translation>Логарифм по основанию 2.</translation>
    </message>
    <message>
        <source>The logarithm to base 10.</source>
        <translation>Логарифм по основанию 10.</translation>
    </message>
    <message>
        <source>log(1 + x), accurate also for x near zero.</source>
        <translation>log(1 + x) без потери точности при x около нуля.</translation>
    </message>
    <message>
        <source>The binary exponent of x, as a floating-point number.</source>
        <translation>Двоичный порядок x как вещественное число.</translation>
    </message>
    <message>
        <source>The binary exponent of x, as an integer.</source>
        <translation>Двоичный порядок x как целое число.</translation>
    </message>
    <message>
        <source>x to the power y.</source>
        <translation>x в степени y.</translation>
    </message>
    <message>
        <source>x to an integer power.</source>
        <translation>x в целой степени.</translation>
    </message>
    <message>
        <source>x to the power y, for x that is not negative.</source>
        <translation>x в степени y для неотрицательного x.</translation>
    </message>
    <message>
        <source>The Gaussian error function.</source>
        <translation>Функция ошибок Гаусса.</translation>
    </message>
    <message>
        <source>1 - erf(x), accurate also for large x.</source>
        <translation>1 - erf(x) без потери точности при больших x.</translation>
    </message>
    <message>
        <source>The gamma function.</source>
        <translation>Гамма-функция.</translation>
    </message>
    <message>
        <source>The natural logarithm of the gamma function&apos;s magnitude.</source>
        <translation>Натуральный логарифм модуля гамма-функции.</translation>
    </message>
    <message>
        <source>Like lgamma, and stores the sign of the gamma function.</source>
        <translation>Как lgamma, но ещё сохраняет знак гамма-функции.</translation>
    </message>
    <message>
        <source>Rounds up to a whole number.</source>
        <translation>Округляет до целого вверх.</translation>
    </message>
    <message>
        <source>Rounds down to a whole number.</source>
        <translation>Округляет до целого вниз.</translation>
    </message>
    <message>
        <source>Rounds towards zero to a whole number.</source>
        <translation>Округляет до целого в сторону нуля.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, halves away from zero.</source>
        <translation>Округляет до ближайшего целого, половины — от нуля.</translation>
    </message>
    <message>
        <source>Rounds to the nearest whole number, halves to the even one.</source>
        <translation>Округляет до ближайшего целого, половины — к чётному.</translation>
    </message>
    <message>
        <source>The magnitude of a floating-point number.</source>
        <translation>Модуль вещественного числа.</translation>
    </message>
    <message>
        <source>The magnitude of x with the sign of y.</source>
        <translation>Модуль x со знаком y.</translation>
    </message>
    <message>
        <source>x - y where that is positive, otherwise zero.</source>
        <translation>x - y, если разность положительна, иначе ноль.</translation>
    </message>
    <message>
        <source>a * b + c, rounded only once.</source>
        <translation>a * b + c с единственным округлением.</translation>
    </message>
    <message>
        <source>a * b + c as fast as the device can, with no promise of accuracy.</source>
        <translation>a * b + c с наибольшей для устройства скоростью, без гарантии точности.</translation>
    </message>
    <message>
        <source>The larger value. If one is NaN, the other.</source>
        <translation>Большее из значений. Если одно из них NaN, то другое.</translation>
    </message>
    <message>
        <source>The smaller value. If one is NaN, the other.</source>
        <translation>Меньшее из значений. Если одно из них NaN, то другое.</translation>
    </message>
    <message>
        <source>The value of larger magnitude.</source>
        <translation>Большее по модулю значение.</translation>
    </message>
    <message>
        <source>The value of smaller magnitude.</source>
        <translation>Меньшее по модулю значение.</translation>
    </message>
    <message>
        <source>The remainder of x / y, with the sign of x.</source>
        <translation>Остаток от x / y со знаком x.</translation>
    </message>
    <message>
        <source>x minus the multiple of y that is nearest to it.</source>
        <translation>x минус ближайшее к нему кратное y.</translation>
    </message>
    <message>
        <source>Like remainder, and stores the sign and low bits of the quotient.</source>
        <translation>Как remainder, но ещё сохраняет знак и младшие биты частного.</translation>
    </message>
    <message>
        <source>Returns x - floor(x), always below 1, and stores floor(x).</source>
        <translation>Возвращает x - floor(x), всегда меньше 1, и сохраняет floor(x).</translation>
    </message>
    <message>
        <source>Returns the fraction and stores the whole part, both with the sign of x.</source>
        <translation>Возвращает дробную часть и сохраняет целую, обе со знаком x.</translation>
    </message>
    <message>
        <source>Splits x into a mantissa of magnitude 0.5 to 1, which it returns, and a power of two.</source>
        <translation>Разлагает x на степень двойки и мантиссу с модулем от 0,5 до 1, которую и возвращает.</translation>
    </message>
    <message>
        <source>x times 2 to the power k.</source>
        <translation>x, умноженное на 2 в степени k.</translation>
    </message>
    <message>
        <source>A quiet NaN, which may carry the code in its mantissa.</source>
        <translation>Тихий NaN, в мантиссе которого может храниться код.</translation>
    </message>
    <message>
        <source>The representable number next to x in the direction of y.</source>
        <translation>Следующее за x представимое число в направлении y.</translation>
    </message>
    <message>
        <source>The hardware&apos;s own fast form of the float function. Range and accuracy depend on the device.</source>
        <translation>Быстрый аппаратный вариант функции для float. Диапазон и точность зависят от устройства.</translation>
    </message>
    <message>
        <source>x / y, fast and less accurate.</source>
        <translation>x / y: быстро, но менее точно.</translation>
    </message>
    <message>
        <source>1 / x, fast and less accurate.</source>
        <translation>1 / x: быстро, но менее точно.</translation>
    </message>
    <message>
        <source>x to the power y, for x that is not negative, fast and less accurate.</source>
        <translation>x в степени y для неотрицательного x: быстро, но менее точно.</translation>
    </message>
    <message>
        <source>The magnitude of an integer, as an unsigned one. For floating point use fabs.</source>
        <translation>Модуль целого числа как беззнаковое. Для вещественных используйте fabs.</translation>
    </message>
    <message>
        <source>The distance between two integers, without overflow.</source>
        <translation>Модуль разности двух целых без переполнения.</translation>
    </message>
    <message>
        <source>x + y, stopping at the limits of the type instead of wrapping.</source>
        <translation>x + y с насыщением: результат не выходит за границы типа.</translation>
    </message>
    <message>
        <source>x - y, stopping at the limits of the type instead of wrapping.</source>
        <translation>x - y с насыщением: результат не выходит за границы типа.</translation>
    </message>
    <message>
        <source>a * b + c, stopping at the limits of the type instead of wrapping.</source>
        <translation>a * b + c с насыщением: результат не выходит за границы типа.</translation>
    </message>
    <message>
        <source>The mean of two integers, rounded down, without overflow.</source>
        <translation>Среднее двух целых с округлением вниз, без переполнения.</translation>
    </message>
    <message>
        <source>The mean of two integers, rounded up, without overflow.</source>
        <translation>Среднее двух целых с округлением вверх, без переполнения.</translation>
    </message>
    <message>
        <source>The upper half of the double-width product.</source>
        <translation>Старшая половина произведения двойной разрядности.</translation>
    </message>
    <message>
        <source>mul_hi(a, b) + c.</source>
        <translation>mul_hi(a, b) + c.</translation>
    </message>
    <message>
        <source>x * y for integers that fit in 24 bits; faster on some devices.</source>
        <translation>x * y для целых, умещающихся в 24 бита; на некоторых устройствах быстрее.</translation>
    </message>
    <message>
        <source>mul24(x, y) + z.</source>
        <translation>mul24(x, y) + z.</translation>
    </message>
    <message>
        <source>Rotates the bits to the left; those that fall out return on the right.</source>
        <translation>Циклический сдвиг влево: вытесненные биты возвращаются справа.</translation>
    </message>
    <message>
        <source>Joins two integers into one of twice the width.</source>
        <translation>Объединяет два целых в одно вдвое большей разрядности.</translation>
    </message>
    <message>
        <source>Limits x to the range from low to high.</source>
        <translation>Ограничивает x диапазоном от low до high.</translation>
    </message>
    <message>
        <source>The larger value.</source>
        <translation>Большее из значений.</translation>
    </message>
    <message>
        <source>The smaller value.</source>
        <translation>Меньшее из значений.</translation>
    </message>
    <message>
        <source>Converts an angle from radians to degrees.</source>
        <translation>Переводит угол из радиан в градусы.</translation>
    </message>
    <message>
        <source>Converts an angle from degrees to radians.</source>
        <translation>Переводит угол из градусов в радианы.</translation>
    </message>
    <message>
        <source>Blends linearly from x at a = 0 to y at a = 1.</source>
        <translation>Линейная интерполяция от x при a = 0 до y при a = 1.</translation>
    </message>
    <message>
        <source>0 where x is below the edge, otherwise 1.</source>
        <translation>0, если x меньше порога, иначе 1.</translation>
    </message>
    <message>
        <source>Rises smoothly from 0 to 1 as x goes from one edge to the other.</source>
        <translation>Плавно растёт от 0 до 1, пока x проходит от одного порога до другого.</translation>
    </message>
    <message>
        <source>1 for positive x, -1 for negative x, and zero for zero or NaN.</source>
        <translation>1 для положительного x, -1 для отрицательного, ноль для нуля и NaN.</translation>
    </message>
    <message>
        <source>The cross product of vectors of 3 or 4 components; a fourth comes out as zero.</source>
        <translation>Векторное произведение векторов из 3 или 4 компонент; четвёртая получается нулевой.</translation>
    </message>
    <message>
        <source>The sum of the products of the components.</source>
        <translation>Скалярное произведение: сумма произведений компонент.</translation>
    </message>
    <message>
        <source>The Euclidean distance between two points.</source>
        <translation>Евклидово расстояние между двумя точками.</translation>
    </message>
    <message>
        <source>The Euclidean length of a vector.</source>
        <translation>Евклидова длина вектора.</translation>
    </message>
    <message>
        <source>The vector scaled to length 1.</source>
        <translation>Вектор, приведённый к длине 1.</translation>
    </message>
    <message>
        <source>Like distance, faster and less accurate.</source>
        <translation>Как distance, но быстрее и менее точно.</translation>
    </message>
    <message>
        <source>Like length, faster and less accurate.</source>
        <translation>Как length, но быстрее и менее точно.</translation>
    </message>
    <message>
        <source>Like normalize, faster and less accurate.</source>
        <translation>Как normalize, но быстрее и менее точно.</translation>
    </message>
    <message>
        <source>Compares floating-point values. True is 1 for a scalar and -1 in a vector&apos;s component.</source>
        <translation>Сравнивает вещественные значения. Истина — это 1 для скаляра и -1 в компоненте вектора.</translation>
    </message>
    <message>
        <source>Whether x is below or above y; false if either is NaN.</source>
        <translation>Проверяет, что x меньше или больше y; ложь, если хотя бы одно из них NaN.</translation>
    </message>
    <message>
        <source>Whether x is neither infinite nor NaN.</source>
        <translation>Проверяет, что x — не бесконечность и не NaN.</translation>
    </message>
    <message>
        <source>Whether x is infinite, of either sign.</source>
        <translation>Проверяет, что x — бесконечность любого знака.</translation>
    </message>
    <message>
        <source>Whether x is not a number.</source>
        <translation>Проверяет, что x — не число (NaN).</translation>
    </message>
    <message>
        <source>Whether x is finite and neither zero nor subnormal.</source>
        <translation>Проверяет, что x конечно, не равно нулю и не денормализовано.</translation>
    </message>
    <message>
        <source>Whether neither value is NaN.</source>
        <translation>Проверяет, что ни одно из значений не NaN.</translation>
    </message>
    <message>
        <source>Whether at least one value is NaN.</source>
        <translation>Проверяет, что хотя бы одно из значений — NaN.</translation>
    </message>
    <message>
        <source>Whether the sign bit is set, as it is for -0.0.</source>
        <translation>Проверяет, что знаковый бит установлен, как у -0.0.</translation>
    </message>
    <message>
        <source>1 if the top bit of at least one component is set.</source>
        <translation>1, если старший бит установлен хотя бы в одной компоненте.</translation>
    </message>
    <message>
        <source>1 if the top bit of every component is set.</source>
        <translation>1, если старший бит установлен во всех компонентах.</translation>
    </message>
    <message>
        <source>Takes each bit from b where the mask has a one, otherwise from a.</source>
        <translation>Берёт бит из b там, где в маске единица, иначе из a.</translation>
    </message>
    <message>
        <source>b where the condition holds, otherwise a. In a vector, each component&apos;s top bit decides.</source>
        <translation>b, если условие верно, иначе a. В векторе выбор определяет старший бит каждой компоненты.</translation>
    </message>
    <message>
        <source>Converts the value, rounding towards zero. _sat clamps to the type&apos;s range; _rte rounds to nearest, _rtp up, _rtn down.</source>
        <translation>Преобразует значение с округлением к нулю. _sat ограничивает диапазоном типа; _rte округляет к ближайшему, _rtp — вверх, _rtn — вниз.</translation>
    </message>
    <message>
        <source>Converts the value, rounding to nearest. _rtz rounds towards zero, _rtp up, _rtn down.</source>
        <translation>Преобразует значение с округлением к ближайшему. _rtz округляет к нулю, _rtp — вверх, _rtn — вниз.</translation>
    </message>
    <message>
        <source>The same bits, read as another type of the same size.</source>
        <translation>Те же биты, прочитанные как другой тип того же размера.</translation>
    </message>
    <message>
        <source>Reads a vector from p + offset * width. p needs only the alignment of one element.</source>
        <translation>Читает вектор по адресу p + offset * ширина. Достаточно, чтобы p был выровнен по одному элементу.</translation>
    </message>
    <message>
        <source>Writes a vector to p + offset * width. p needs only the alignment of one element.</source>
        <translation>Записывает вектор по адресу p + offset * ширина. Достаточно, чтобы p был выровнен по одному элементу.</translation>
    </message>
    <message>
        <source>Reads half-precision values from p + offset * width, as floats.</source>
        <translation>Читает значения половинной точности по адресу p + offset * ширина как float.</translation>
    </message>
    <message>
        <source>Rounds to half precision and writes to p + offset * width.</source>
        <translation>Округляет до половинной точности и записывает по адресу p + offset * ширина.</translation>
    </message>
    <message>
        <source>A vector made of the components of x whose indices the mask lists.</source>
        <translation>Вектор из компонент x, индексы которых перечислены в маске.</translation>
    </message>
    <message>
        <source>Like shuffle, with the components of y numbered after those of x.</source>
        <translation>Как shuffle; компоненты y нумеруются вслед за компонентами x.</translation>
    </message>
    <message>
        <source>The number of components of a type; 4 for a vector of 3.</source>
        <translation>Число компонент типа; для вектора из 3 компонент равно 4.</translation>
    </message>
    <message>
        <source>Starts a copy between global and local memory. The whole group must call it with the same arguments.</source>
        <translation>Начинает копирование между глобальной и локальной памятью. Вызвать должна вся группа с одинаковыми аргументами.</translation>
    </message>
    <message>
        <source>Like async_work_group_copy, with a stride between the elements in global memory.</source>
        <translation>Как async_work_group_copy, но с шагом между элементами в глобальной памяти.</translation>
    </message>
    <message>
        <source>Waits for asynchronous copies to finish. The whole group must call it.</source>
        <translation>Ждёт завершения асинхронных копирований. Вызвать должна вся группа.</translation>
    </message>
    <message>
        <source>Hints that these elements will be read soon.</source>
        <translation>Подсказывает, что эти элементы скоро будут прочитаны.</translation>
    </message>
    <message>
        <source>The generic pointer as a global one, or NULL if it points elsewhere.</source>
        <translation>Обобщённый указатель как глобальный или NULL, если он указывает в другую память.</translation>
    </message>
    <message>
        <source>The generic pointer as a local one, or NULL if it points elsewhere.</source>
        <translation>Обобщённый указатель как локальный или NULL, если он указывает в другую память.</translation>
    </message>
    <message>
        <source>The generic pointer as a private one, or NULL if it points elsewhere.</source>
        <translation>Обобщённый указатель как приватный или NULL, если он указывает в другую память.</translation>
    </message>
    <message>
        <source>The fence flag for the memory into which a generic pointer points.</source>
        <translation>Флаг барьера для памяти, в которую указывает обобщённый указатель.</translation>
    </message>
    <message>
        <source>Adds to *p in one indivisible step, and returns the old value.</source>
        <translation>Атомарно прибавляет к *p и возвращает прежнее значение.</translation>
    </message>
    <message>
        <source>Subtracts from *p in one indivisible step, and returns the old value.</source>
        <translation>Атомарно вычитает из *p и возвращает прежнее значение.</translation>
    </message>
    <message>
        <source>Adds one to *p in one indivisible step, and returns the old value.</source>
        <translation>Атомарно увеличивает *p на единицу и возвращает прежнее значение.</translation>
    </message>
    <message>
        <source>Subtracts one from *p in one indivisible step, and returns the old value.</source>
        <translation>Атомарно уменьшает *p на единицу и возвращает прежнее значение.</translation>
    </message>
    <message>
        <source>Replaces *p in one indivisible step, and returns the old value.</source>
        <translation>Атомарно заменяет *p и возвращает прежнее значение.</translation>
    </message>
    <message>
        <source>Gives an atomic object its first value. This write itself is not atomic.</source>
        <translation>Задаёт начальное значение атомарного объекта. Сама эта запись не атомарна.</translation>
    </message>
    <message>
        <source>Orders this work-item&apos;s memory accesses as seen from the given scope.</source>
        <translation>Упорядочивает обращения этого рабочего элемента к памяти для заданной области видимости.</translation>
    </message>
    <message>
        <source>Writes an atomic object.</source>
        <translation>Записывает значение в атомарный объект.</translation>
    </message>
    <message>
        <source>Reads an atomic object.</source>
        <translation>Читает атомарный объект.</translation>
    </message>
    <message>
        <source>Replaces an atomic object&apos;s value and returns the old one.</source>
        <translation>Заменяет значение атомарного объекта и возвращает прежнее.</translation>
    </message>
    <message>
        <source>Stores the value if the object equals *expected; otherwise copies the object to *expected.</source>
        <translation>Записывает значение, если объект равен *expected; иначе копирует объект в *expected.</translation>
    </message>
    <message>
        <source>Like the strong form, but it may fail although the values are equal, so use it in a loop.</source>
        <translation>Как вариант strong, но может не сработать и при равных значениях, поэтому вызывайте в цикле.</translation>
    </message>
    <message>
        <source>Applies the operation to an atomic object and returns the old value.</source>
        <translation>Применяет операцию к атомарному объекту и возвращает прежнее значение.</translation>
    </message>
    <message>
        <source>Sets the flag and returns whether it was set before.</source>
        <translation>Устанавливает флаг и сообщает, был ли он установлен раньше.</translation>
    </message>
    <message>
        <source>Clears the flag.</source>
        <translation>Сбрасывает флаг.</translation>
    </message>
    <message>
        <source>Takes a packet from a pipe. Returns 0 on success.</source>
        <translation>Извлекает пакет из канала (pipe). При успехе возвращает 0.</translation>
    </message>
    <message>
        <source>Puts a packet into a pipe. Returns 0 on success.</source>
        <translation>Помещает пакет в канал (pipe). При успехе возвращает 0.</translation>
    </message>
    <message>
        <source>Reserves consecutive packets for this work-item to read or write.</source>
        <translation>Резервирует идущие подряд пакеты, которые прочитает или запишет этот рабочий элемент.</translation>
    </message>
    <message>
        <source>Declares that all packets of a reservation have been read or written.</source>
        <translation>Сообщает, что все зарезервированные пакеты прочитаны или записаны.</translation>
    </message>
    <message>
        <source>Reserves consecutive packets for the whole group. All must call it.</source>
        <translation>Резервирует идущие подряд пакеты для всей группы. Вызвать должны все.</translation>
    </message>
    <message>
        <source>Ends the group&apos;s reservation. All must call it.</source>
        <translation>Завершает резервирование, сделанное группой. Вызвать должны все.</translation>
    </message>
    <message>
        <source>Whether a reservation succeeded.</source>
        <translation>Проверяет, удалось ли резервирование.</translation>
    </message>
    <message>
        <source>The number of packets that the pipe can hold.</source>
        <translation>Число пакетов, которое вмещает канал.</translation>
    </message>
    <message>
        <source>The block&apos;s work-group size should be a multiple of this number, for speed.</source>
        <translation>Число, которому для скорости должен быть кратен размер рабочей группы блока.</translation>
    </message>
    <message>
        <source>The square root of x*x + y*y, without intermediate overflow.</source>
        <translation>Квадратный корень из x*x + y*y без промежуточного переполнения.</translation>
    </message>
    <message>
        <source>A faster form of the float function, accurate to about 10 bits.</source>
        <translation>Ускоренный вариант функции для float с точностью около 10 бит.</translation>
    </message>
    <message>
        <source>The number of leading zero bits.</source>
        <translation>Число ведущих нулевых битов.</translation>
    </message>
    <message>
        <source>The number of trailing zero bits. OpenCL C 2.0.</source>
        <translation>Число младших нулевых битов до первой единицы. OpenCL C 2.0.</translation>
    </message>
    <message>
        <source>The number of bits that are 1.</source>
        <translation>Число единичных битов.</translation>
    </message>
    <message>
        <source>Like vload_half, from an address aligned to the whole vector. For a width of 3, the offset is multiplied by 4.</source>
        <translation>Как vload_half, но адрес выровнен по размеру всего вектора. При ширине 3 смещение умножается на 4.</translation>
    </message>
    <message>
        <source>Like vstore_half, to an address aligned to the whole vector. For a width of 3, the offset is multiplied by 4.</source>
        <translation>Как vstore_half, но адрес выровнен по размеру всего вектора. При ширине 3 смещение умножается на 4.</translation>
    </message>
    <message>
        <source>Replaces *p only if it equals the expected value, atomically. Returns the old value.</source>
        <translation>Атомарно заменяет *p, только если оно равно ожидаемому. Возвращает прежнее значение.</translation>
    </message>
    <message>
        <source>Stores the minimum or maximum of *p and the value, atomically. Returns the old value.</source>
        <translation>Атомарно записывает минимум или максимум из *p и значения. Возвращает прежнее значение.</translation>
    </message>
    <message>
        <source>Combines *p bit by bit with the value, atomically. Returns the old value.</source>
        <translation>Атомарно выполняет побитовую операцию над *p и значением. Возвращает прежнее значение.</translation>
    </message>
    <message>
        <source>The number of packets in the pipe. It may change at any moment.</source>
        <translation>Число пакетов в канале. Оно может измениться в любой момент.</translation>
    </message>
</context>
<context>
    <name>Errors</name>
    <message>
        <source>The graphics or video device named in the context&apos;s properties cannot share with these OpenCL devices.</source>
        <translation>Графическое или видеоустройство из свойств контекста не может разделять ресурсы с этими устройствами OpenCL.</translation>
    </message>
    <message>
        <source>Create both on the same GPU. The extension&apos;s clGetDeviceIDsFrom function lists the devices that match.</source>
        <translation>Создайте оба на одном GPU. Подходящие устройства перечисляет функция clGetDeviceIDsFrom этого расширения.</translation>
    </message>
    <message>
        <source>The graphics or video resource cannot be shared, or the memory object was not made from one.</source>
        <translation>Графический или видеоресурс нельзя сделать общим, либо объект памяти создан не из такого ресурса.</translation>
    </message>
    <message>
        <source>Create it on the device named in the context&apos;s properties, with a type and usage that the extension allows. Make only one memory object from it.</source>
        <translation>Создайте его на устройстве из свойств контекста, с типом и назначением, которые допускает расширение. Создавайте из него только один объект памяти.</translation>
    </message>
    <message>
        <source>OpenCL has already acquired the shared resource.</source>
        <translation>OpenCL уже захватил общий ресурс.</translation>
    </message>
    <message>
        <source>It was acquired twice with no release in between.</source>
        <translation>Он захвачен дважды без освобождения между захватами.</translation>
    </message>
    <message>
        <source>Match every acquire with a release, on error paths too.</source>
        <translation>Освобождайте ресурс после каждого захвата, в том числе при ошибках.</translation>
    </message>
    <message>
        <source>The shared resource was used or released while OpenCL had not acquired it.</source>
        <translation>Общий ресурс использован или освобождён, хотя OpenCL его не захватывал.</translation>
    </message>
    <message>
        <source>The acquire is missing or failed, or the resource was released too early.</source>
        <translation>Захват пропущен или не удался, либо ресурс освобождён слишком рано.</translation>
    </message>
    <message>
        <source>Acquire it and check the result, enqueue the work, then release it once.</source>
        <translation>Захватите его и проверьте результат, поставьте работу в очередь, затем один раз освободите.</translation>
    </message>
    <message>
        <source>Imagination has reserved this code and published no meaning for it.</source>
        <translation>Imagination зарезервировала этот код, но не опубликовала его значение.</translation>
    </message>
    <message>
        <source>It presumably comes from a private extension of a PowerVR driver.</source>
        <translation>Вероятно, его выдаёт закрытое расширение драйвера PowerVR.</translation>
    </message>
    <message>
        <source>Note which call returned it and ask the device&apos;s vendor.</source>
        <translation>Запишите, какой вызов его вернул, и обратитесь к производителю устройства.</translation>
    </message>
    <message>
        <source>The OpenGL context named in the properties is not one that OpenCL can share with.</source>
        <translation>OpenCL не может разделять ресурсы с контекстом OpenGL, указанным в свойствах.</translation>
    </message>
    <message>
        <source>No OpenGL context was current on this thread, so the handles in the properties are null.</source>
        <translation>В этом потоке не было текущего контекста OpenGL, поэтому дескрипторы в свойствах нулевые.</translation>
    </message>
    <message>
        <source>Make it current first. Pass both the context and its display or device context, from the API that made it: GLX, EGL or WGL.</source>
        <translation>Сначала сделайте его текущим. Передайте и контекст, и его дисплей или контекст устройства из того API, который его создал: GLX, EGL или WGL.</translation>
    </message>
    <message>
        <source>Ask each platform for its matching device with clGetGLContextInfoKHR, or make both run on the same GPU.</source>
        <translation>Запросите у каждой платформы подходящее устройство через clGetGLContextInfoKHR или запускайте оба API на одном GPU.</translation>
    </message>
    <message>
        <source>The OpenCL loader is installed, but it found no driver that works.</source>
        <translation>Загрузчик OpenCL установлен, но не нашёл работающего драйвера.</translation>
    </message>
    <message>
        <source>Install the OpenCL driver from your GPU&apos;s vendor, or a CPU driver such as PoCL. Run clwb doctor first: it finds which cause applies.</source>
        <translation>Установите драйвер OpenCL от производителя GPU или драйвер для CPU, например PoCL. Сначала выполните clwb doctor: он определит причину.</translation>
    </message>
    <message>
        <source>A file in /etc/OpenCL/vendors names a driver library that was removed or moved, or lies outside the linker&apos;s path.</source>
        <translation>Файл в /etc/OpenCL/vendors указывает на библиотеку драйвера, которая удалена, перемещена или лежит вне путей поиска библиотек.</translation>
    </message>
    <message>
        <source>Reinstall the driver, or put the library&apos;s full path in the .icd file. clwb doctor finds whether this is the cause.</source>
        <translation>Переустановите драйвер или впишите в файл .icd полный путь к библиотеке. В этом ли причина, покажет clwb doctor.</translation>
    </message>
    <message>
        <source>The driver&apos;s library is there, but no .icd file tells the loader about it. This is typical of a container in which nvidia-smi works.</source>
        <translation>Библиотека драйвера есть, но ни один файл .icd не сообщает о ней загрузчику. Это типично для контейнера, в котором работает nvidia-smi.</translation>
    </message>
    <message>
        <source>Add a file such as /etc/OpenCL/vendors/nvidia.icd whose only line is the library&apos;s name, here libnvidia-opencl.so.1. clwb doctor finds whether this is the cause.</source>
        <translation>Создайте файл, например /etc/OpenCL/vendors/nvidia.icd, с единственной строкой — именем библиотеки, здесь libnvidia-opencl.so.1. В этом ли причина, покажет clwb doctor.</translation>
    </message>
    <message>
        <source>The program runs in a conda environment, whose own loader does not look in the system&apos;s folder of drivers. Programs outside it still work.</source>
        <translation>Программа работает в окружении conda, а его собственный загрузчик не смотрит в системную папку драйверов. Программы вне окружения работают.</translation>
    </message>
    <message>
        <source>Install ocl-icd-system in the environment, or set OCL_ICD_VENDORS to /etc/OpenCL/vendors. clwb doctor finds whether this is the cause.</source>
        <translation>Установите в окружение ocl-icd-system или задайте в OCL_ICD_VENDORS значение /etc/OpenCL/vendors. В этом ли причина, покажет clwb doctor.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver was updated while the old kernel module is still loaded.</source>
        <translation>Драйвер NVIDIA обновлён, а старый модуль ядра ОС всё ещё загружен.</translation>
    </message>
    <message>
        <source>Restart the computer; if that does not help, reinstall a single version of the driver. clwb doctor finds whether this is the cause.</source>
        <translation>Перезагрузите компьютер; если не поможет, переустановите драйвер, оставив одну версию. В этом ли причина, покажет clwb doctor.</translation>
    </message>
    <message>
        <source>The device supports this kind of partition but could not be divided that way.</source>
        <translation>Устройство поддерживает такой вид разбиения, но разбить его так не удалось.</translation>
    </message>
    <message>
        <source>The device cannot be split any further.</source>
        <translation>Устройство нельзя разбить мельче.</translation>
    </message>
    <message>
        <source>Ask for fewer parts, or use the whole device.</source>
        <translation>Запросите меньше частей или используйте устройство целиком.</translation>
    </message>
    <message>
        <source>The counts for the partition ask for more than the device has.</source>
        <translation>Для разбиения запрошено больше, чем есть у устройства.</translation>
    </message>
    <message>
        <source>The counts add up to too many compute units, or one is below 1.</source>
        <translation>В сумме запрошено слишком много вычислительных блоков, либо одно из чисел меньше 1.</translation>
    </message>
    <message>
        <source>Keep each count at 1 or more and their sum within CL_DEVICE_MAX_COMPUTE_UNITS.</source>
        <translation>Каждое число должно быть не меньше 1, а их сумма — не больше CL_DEVICE_MAX_COMPUTE_UNITS.</translation>
    </message>
    <message>
        <source>The partition names a compute unit that does not exist.</source>
        <translation>В разбиении указан несуществующий вычислительный блок.</translation>
    </message>
    <message>
        <source>A number in the list of names is out of range.</source>
        <translation>Номер в списке имён вне допустимого диапазона.</translation>
    </message>
    <message>
        <source>Number the units from 0, stay below CL_DEVICE_MAX_COMPUTE_UNITS, and end with CL_PARTITION_BY_NAMES_LIST_END_EXT.</source>
        <translation>Нумеруйте блоки с 0, не доходя до CL_DEVICE_MAX_COMPUTE_UNITS, и завершайте список значением CL_PARTITION_BY_NAMES_LIST_END_EXT.</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that the command used an EGL image that OpenCL had not acquired.</source>
        <translation>Как статус события означает, что команда использовала изображение EGL, не захваченное OpenCL.</translation>
    </message>
    <message>
        <source>The image was never acquired, or was released too early.</source>
        <translation>Изображение не было захвачено или освобождено слишком рано.</translation>
    </message>
    <message>
        <source>Put its use between clEnqueueAcquireEGLObjectsKHR and clEnqueueReleaseEGLObjectsKHR.</source>
        <translation>Используйте его между clEnqueueAcquireEGLObjectsKHR и clEnqueueReleaseEGLObjectsKHR.</translation>
    </message>
    <message>
        <source>The EGL image or fence is not valid, or the memory object was not made from an EGL image.</source>
        <translation>Изображение или объект синхронизации EGL недействительны, либо объект памяти создан не из изображения EGL.</translation>
    </message>
    <message>
        <source>Creating the EGL object failed, or an ordinary memory object was passed.</source>
        <translation>Не удалось создать объект EGL, либо передан обычный объект памяти.</translation>
    </message>
    <message>
        <source>Check eglGetError, and acquire only objects from clCreateFromEGLImageKHR.</source>
        <translation>Проверьте eglGetError и захватывайте только объекты, полученные от clCreateFromEGLImageKHR.</translation>
    </message>
    <message>
        <source>The accelerator object is not valid.</source>
        <translation>Объект ускорителя недействителен.</translation>
    </message>
    <message>
        <source>Creating it failed unnoticed, or it has been released.</source>
        <translation>Ошибка при создании объекта осталась незамеченной, либо он уже освобождён.</translation>
    </message>
    <message>
        <source>Check the error from clCreateAcceleratorINTEL.</source>
        <translation>Проверьте код ошибки clCreateAcceleratorINTEL.</translation>
    </message>
    <message>
        <source>The accelerator&apos;s type is unknown, or is not the one that the kernel needs.</source>
        <translation>Тип ускорителя неизвестен или не тот, который нужен ядру.</translation>
    </message>
    <message>
        <source>The wrong constant was given as the type.</source>
        <translation>В качестве типа передана не та константа.</translation>
    </message>
    <message>
        <source>Use the kernel&apos;s type, such as CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL.</source>
        <translation>Укажите тип, нужный ядру, например CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL.</translation>
    </message>
    <message>
        <source>The accelerator&apos;s descriptor is not valid.</source>
        <translation>Дескриптор ускорителя недействителен.</translation>
    </message>
    <message>
        <source>It is null, has the wrong size or holds values that do not go together.</source>
        <translation>Он нулевой, имеет неверный размер или содержит несовместимые значения.</translation>
    </message>
    <message>
        <source>Fill in every field of the struct for this type, and pass its sizeof.</source>
        <translation>Заполните все поля структуры для этого типа и передайте её sizeof.</translation>
    </message>
    <message>
        <source>No device in the context has this type of accelerator.</source>
        <translation>Ни у одного устройства в контексте нет ускорителя такого типа.</translation>
    </message>
    <message>
        <source>The GPU or its driver lacks the feature.</source>
        <translation>GPU или его драйвер не поддерживает эту возможность.</translation>
    </message>
    <message>
        <source>Look for the extension, such as cl_intel_motion_estimation, in CL_DEVICE_EXTENSIONS.</source>
        <translation>Поищите в CL_DEVICE_EXTENSIONS нужное расширение, например cl_intel_motion_estimation.</translation>
    </message>
    <message>
        <source>The pipe from the host to the FPGA has no room for another packet.</source>
        <translation>В канале от хоста к ПЛИС нет места для нового пакета.</translation>
    </message>
    <message>
        <source>The kernel is not reading, or reads more slowly than the host writes.</source>
        <translation>Ядро не читает или читает медленнее, чем пишет хост.</translation>
    </message>
    <message>
        <source>Check that the kernel is running, and write again later.</source>
        <translation>Убедитесь, что ядро работает, и повторите запись позже.</translation>
    </message>
    <message>
        <source>The pipe from the FPGA to the host has no packet waiting.</source>
        <translation>В канале от ПЛИС к хосту нет готового пакета.</translation>
    </message>
    <message>
        <source>The kernel has not written the next packet yet.</source>
        <translation>Ядро ещё не записало следующий пакет.</translation>
    </message>
    <message>
        <source>Check that the kernel is running, and read again later.</source>
        <translation>Убедитесь, что ядро работает, и повторите чтение позже.</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that the kernel stopped itself and reported a failure.</source>
        <translation>Как статус события означает, что ядро само остановилось и сообщило о сбое.</translation>
    </message>
    <message>
        <source>A work-item called arm_terminate_kernel with ARM_TERMINATION_FAILURE.</source>
        <translation>Рабочий элемент вызвал arm_terminate_kernel с ARM_TERMINATION_FAILURE.</translation>
    </message>
    <message>
        <source>Find that call in the kernel and see which condition led to it.</source>
        <translation>Найдите этот вызов в ядре и выясните, какое условие к нему привело.</translation>
    </message>
    <message>
        <source>The context has been terminated and takes no more work.</source>
        <translation>Контекст принудительно завершён и больше не принимает работу.</translation>
    </message>
    <message>
        <source>Some part of the program called clTerminateContextKHR on it.</source>
        <translation>Где-то в программе для него вызвана clTerminateContextKHR.</translation>
    </message>
    <message>
        <source>Release its objects and create a new context.</source>
        <translation>Освободите его объекты и создайте новый контекст.</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that the command was cancelled before it ran.</source>
        <translation>Как статус события означает, что команда отменена до выполнения.</translation>
    </message>
    <message>
        <source>clCancelCommandsIMG cancelled it, or a command that it was waiting for.</source>
        <translation>Вызов clCancelCommandsIMG отменил её или команду, которую она ждала.</translation>
    </message>
    <message>
        <source>Enqueue it again if you still need the result.</source>
        <translation>Если результат ещё нужен, поставьте её в очередь снова.</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that the GPU had a page fault while the command ran.</source>
        <translation>Как статус события означает, что при выполнении команды на GPU произошла страничная ошибка.</translation>
    </message>
    <message>
        <source>This kernel, or one running beside it, probably went outside a buffer.</source>
        <translation>Вероятно, это ядро или другое, работавшее одновременно, вышло за границы буфера.</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that work-group protection detected an error.</source>
        <translation>Как статус события означает, что защита рабочих групп обнаружила ошибку.</translation>
    </message>
    <message>
        <source>The check enabled by CL_CONTEXT_WORKGROUP_PROTECTION_IMG failed while the command ran.</source>
        <translation>При выполнении команды не прошла проверка, включённая через CL_CONTEXT_WORKGROUP_PROTECTION_IMG.</translation>
    </message>
    <message>
        <source>Discard the results and run it again. Tell the device&apos;s vendor if it keeps happening.</source>
        <translation>Отбросьте результаты и выполните команду снова. Если ошибка повторяется, сообщите производителю устройства.</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that the GPU had a fault while the command ran.</source>
        <translation>Как статус события означает, что при выполнении команды произошёл сбой GPU.</translation>
    </message>
    <message>
        <source>As an event&apos;s status, it says that a memory error could not be corrected.</source>
        <translation>Как статус события означает, что ошибку памяти не удалось исправить.</translation>
    </message>
    <message>
        <source>The device&apos;s memory was corrupted beyond what ECC can repair.</source>
        <translation>Память устройства повреждена сильнее, чем может исправить ECC.</translation>
    </message>
    <message>
        <source>Upload the data and run the command again. Have the hardware checked if it keeps happening.</source>
        <translation>Загрузите данные и выполните команду снова. Если ошибка повторяется, проверьте оборудование.</translation>
    </message>
    <message>
        <source>The command buffer is not valid.</source>
        <translation>Буфер команд недействителен.</translation>
    </message>
    <message>
        <source>Check the error from clCreateCommandBufferKHR.</source>
        <translation>Проверьте код ошибки clCreateCommandBufferKHR.</translation>
    </message>
    <message>
        <source>The list of sync points to wait for is not valid.</source>
        <translation>Список ожидаемых точек синхронизации недействителен.</translation>
    </message>
    <message>
        <source>The count and the list disagree, or a sync point comes from another command buffer.</source>
        <translation>Количество не соответствует списку, либо точка синхронизации взята из другого буфера команд.</translation>
    </message>
    <message>
        <source>Pass 0 and NULL, or sync points of commands recorded earlier in this buffer.</source>
        <translation>Передайте 0 и NULL или точки синхронизации команд, записанных в этот буфер ранее.</translation>
    </message>
    <message>
        <source>The queue cannot be used with this command buffer.</source>
        <translation>Очередь нельзя использовать с этим буфером команд.</translation>
    </message>
    <message>
        <source>The queue lacks a property that command buffers need, or has one that they do not support.</source>
        <translation>У очереди нет свойства, нужного буферам команд, или есть свойство, которое они не поддерживают.</translation>
    </message>
    <message>
        <source>Give it CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR and no others, and record and run on the same queue.</source>
        <translation>Задайте ей только свойства из CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR; записывайте и выполняйте в одной очереди.</translation>
    </message>
    <message>
        <source>The handle is not that of a mutable command in this command buffer.</source>
        <translation>Дескриптор не относится к изменяемой команде этого буфера команд.</translation>
    </message>
    <message>
        <source>It was never set, or comes from another command buffer.</source>
        <translation>Он не был задан или взят из другого буфера команд.</translation>
    </message>
    <message>
        <source>Use the handle that clCommandNDRangeKernelKHR gave when the command was recorded.</source>
        <translation>Используйте дескриптор, полученный от clCommandNDRangeKernelKHR при записи команды.</translation>
    </message>
    <message>
        <source>The semaphore is not valid.</source>
        <translation>Семафор недействителен.</translation>
    </message>
    <message>
        <source>Check the error from clCreateSemaphoreWithPropertiesKHR.</source>
        <translation>Проверьте код ошибки clCreateSemaphoreWithPropertiesKHR.</translation>
    </message>
    <message>
        <source>This code has no official name; NVIDIA&apos;s driver gives it for various failures, mostly after a kernel has crashed.</source>
        <translation>У этого кода нет официального имени; драйвер NVIDIA выдаёт его при разных сбоях, чаще всего после аварии ядра.</translation>
    </message>
    <message>
        <source>An earlier kernel read or wrote outside a buffer. The error surfaces on a later call, and the context is often unusable afterwards.</source>
        <translation>Одно из предыдущих ядер читало или писало за границами буфера. Ошибка проявляется в более позднем вызове, и контекст после неё часто непригоден.</translation>
    </message>
    <message>
        <source>After a launch, suspect some other bad memory access, such as a misaligned pointer. The code also appears when a context that shares with OpenGL cannot be created.</source>
        <translation>После запуска вероятно другое неверное обращение к памяти, например по невыровненному указателю. Код возникает и тогда, когда не удаётся создать контекст, общий с OpenGL.</translation>
    </message>
    <message>
        <source>The memory object was not made from a gralloc buffer.</source>
        <translation>Объект памяти создан не из буфера gralloc.</translation>
    </message>
    <message>
        <source>An ordinary buffer or image is in the list.</source>
        <translation>В списке есть обычный буфер или изображение.</translation>
    </message>
    <message>
        <source>Pass only objects created with CL_MEM_USE_GRALLOC_PTR_IMG.</source>
        <translation>Передавайте только объекты, созданные с CL_MEM_USE_GRALLOC_PTR_IMG.</translation>
    </message>
    <message>
        <source>The value does not suit this kernel argument.</source>
        <translation>Значение не подходит для этого аргумента ядра.</translation>
    </message>
    <message>
        <source>A value was given for a __local argument, which takes only a size.</source>
        <translation>Для аргумента __local передано значение, а он принимает только размер.</translation>
    </message>
    <message>
        <source>Pass the number of bytes to reserve, and NULL as the value.</source>
        <translation>Передайте число резервируемых байтов, а вместо значения — NULL.</translation>
    </message>
    <message>
        <source>NULL was given for an argument that is passed by value.</source>
        <translation>Для аргумента, передаваемого по значению, указан NULL.</translation>
    </message>
    <message>
        <source>Pass the address of a variable of the argument&apos;s type.</source>
        <translation>Передайте адрес переменной того же типа, что и аргумент.</translation>
    </message>
    <message>
        <source>A read_only image argument was given a CL_MEM_WRITE_ONLY image, or a write_only one a CL_MEM_READ_ONLY image.</source>
        <translation>Аргументу read_only передано изображение с CL_MEM_WRITE_ONLY или аргументу write_only — изображение с CL_MEM_READ_ONLY.</translation>
    </message>
    <message>
        <source>Create the image with flags that allow what the kernel does with it.</source>
        <translation>Создайте изображение с флагами, разрешающими то, что с ним делает ядро.</translation>
    </message>
    <message>
        <source>The size does not match the type of this kernel argument.</source>
        <translation>Размер не соответствует типу этого аргумента ядра.</translation>
    </message>
    <message>
        <source>Use cl_int, cl_float and the other cl_ types, and sizeof(cl_mem) for a buffer. A float3 takes 16 bytes.</source>
        <translation>Используйте cl_int, cl_float и другие типы cl_, а для буфера — sizeof(cl_mem). float3 занимает 16 байт.</translation>
    </message>
    <message>
        <source>A __local argument was given a size of 0.</source>
        <translation>Для аргумента __local указан размер 0.</translation>
    </message>
    <message>
        <source>Pass the number of bytes that one work-group needs, and NULL as the value.</source>
        <translation>Передайте число байтов, нужное одной рабочей группе, а вместо значения — NULL.</translation>
    </message>
    <message>
        <source>The arguments are set in the wrong order, or a struct is padded differently on the host and on the device.</source>
        <translation>Аргументы заданы не в том порядке, либо структура выровнена на хосте и на устройстве по-разному.</translation>
    </message>
    <message>
        <source>Check the indices against the kernel&apos;s parameters. Build shared structs from cl_ types, largest first.</source>
        <translation>Сверьте индексы с параметрами ядра. Составляйте общие структуры из типов cl_, начиная с самых больших.</translation>
    </message>
    <message>
        <source>The kernel has an argument that was never set.</source>
        <translation>Один из аргументов ядра не задан.</translation>
    </message>
    <message>
        <source>An index was skipped, or clSetKernelArg failed and its error was ignored.</source>
        <translation>Пропущен индекс, либо clSetKernelArg вернула ошибку, которую не проверили.</translation>
    </message>
    <message>
        <source>Set every index below CL_KERNEL_NUM_ARGS, including __local arguments, and check each result.</source>
        <translation>Задайте все индексы меньше CL_KERNEL_NUM_ARGS, включая аргументы __local, и проверяйте каждый результат.</translation>
    </message>
    <message>
        <source>The arguments were set on another kernel object. Each clCreateKernel makes a new one with nothing set.</source>
        <translation>Аргументы заданы другому объекту ядра. Каждый вызов clCreateKernel создаёт новый объект без аргументов.</translation>
    </message>
    <message>
        <source>Create the kernel once, and set and launch that same object.</source>
        <translation>Создайте ядро один раз; задавайте аргументы этому объекту и его же запускайте.</translation>
    </message>
    <message>
        <source>The number of dimensions is not one that the device supports.</source>
        <translation>Устройство не поддерживает такое число измерений.</translation>
    </message>
    <message>
        <source>work_dim is 0 or above 3. The number of work-items may have been passed in its place.</source>
        <translation>work_dim равно 0 или больше 3. Возможно, вместо него передано число рабочих элементов.</translation>
    </message>
    <message>
        <source>Pass 1, 2 or 3, and put the sizes in an array of that many size_t values.</source>
        <translation>Передайте 1, 2 или 3, а размеры поместите в массив size_t такой же длины.</translation>
    </message>
    <message>
        <source>The local size does not suit the global size, the kernel or the device.</source>
        <translation>Локальный размер не подходит к глобальному размеру, ядру или устройству.</translation>
    </message>
    <message>
        <source>The global size is not a multiple of the local size in some dimension. Uneven groups are optional even in OpenCL 3.0.</source>
        <translation>В одном из измерений глобальный размер не кратен локальному. Поддержка неполных групп необязательна даже в OpenCL 3.0.</translation>
    </message>
    <message>
        <source>Round the global size up and make the kernel skip the extra work-items, or pass NULL as the local size.</source>
        <translation>Округлите глобальный размер вверх и пропускайте в ядре лишние рабочие элементы или передайте NULL вместо локального размера.</translation>
    </message>
    <message>
        <source>The local sizes multiplied together exceed the limit for this kernel on this device. A group of 32 by 32 has 1024 work-items.</source>
        <translation>Произведение локальных размеров превышает предел для этого ядра на этом устройстве. В группе 32 на 32 — 1024 рабочих элемента.</translation>
    </message>
    <message>
        <source>Keep the product within CL_KERNEL_WORK_GROUP_SIZE, which can be lower than the device&apos;s own maximum.</source>
        <translation>Произведение не должно превышать CL_KERNEL_WORK_GROUP_SIZE, а этот предел бывает ниже максимума самого устройства.</translation>
    </message>
    <message>
        <source>The kernel declares reqd_work_group_size and was launched with another size. Some drivers also refuse NULL for such a kernel.</source>
        <translation>Ядро объявлено с reqd_work_group_size, а запущено с другим размером. Некоторые драйверы не принимают для такого ядра и NULL.</translation>
    </message>
    <message>
        <source>Pass exactly the size in CL_KERNEL_COMPILE_WORK_GROUP_SIZE.</source>
        <translation>Передайте в точности размер из CL_KERNEL_COMPILE_WORK_GROUP_SIZE.</translation>
    </message>
    <message>
        <source>A local size is 0 or garbage, because the array is shorter than work_dim or holds int instead of size_t.</source>
        <translation>Локальный размер равен 0 или содержит мусор: массив короче work_dim или состоит из int вместо size_t.</translation>
    </message>
    <message>
        <source>Pass an array of size_t with a value of at least 1 for each dimension.</source>
        <translation>Передайте массив size_t со значением не меньше 1 для каждого измерения.</translation>
    </message>
    <message>
        <source>A local size exceeds the limit for its dimension. The third limit is often much lower than the first two.</source>
        <translation>Локальный размер превышает предел для своего измерения. Третий предел часто намного ниже первых двух.</translation>
    </message>
    <message>
        <source>The global offset cannot be used.</source>
        <translation>Глобальное смещение недопустимо.</translation>
    </message>
    <message>
        <source>The offset plus the global size overflows the device&apos;s size_t, often because the offset was negative. OpenCL 1.0 allows no offset at all.</source>
        <translation>Сумма смещения и глобального размера переполняет size_t устройства, часто из-за отрицательного смещения. В OpenCL 1.0 смещение не допускается вовсе.</translation>
    </message>
    <message>
        <source>Pass NULL, or an array of size_t with an offset of 0 or more for each dimension.</source>
        <translation>Передайте NULL или массив size_t с неотрицательным смещением для каждого измерения.</translation>
    </message>
    <message>
        <source>The list of events to wait for is not valid.</source>
        <translation>Список ожидаемых событий недействителен.</translation>
    </message>
    <message>
        <source>The count and the list disagree: a count above 0 with a null list, or a list with a count of 0.</source>
        <translation>Количество не соответствует списку: оно больше 0 при нулевом указателе или равно 0 при заданном списке.</translation>
    </message>
    <message>
        <source>Pass 0 and NULL to wait for nothing; otherwise pass real events and their number.</source>
        <translation>Если ждать нечего, передайте 0 и NULL; иначе — настоящие события и их число.</translation>
    </message>
    <message>
        <source>An event in the list has been released, or was never set because the call that should have made it failed.</source>
        <translation>Событие из списка уже освобождено или не было создано, потому что создающий его вызов не удался.</translation>
    </message>
    <message>
        <source>Check every enqueue, and release an event only after its last use in a list.</source>
        <translation>Проверяйте каждую постановку в очередь и освобождайте событие только после его последнего использования в списке.</translation>
    </message>
    <message>
        <source>The event is not valid.</source>
        <translation>Событие недействительно.</translation>
    </message>
    <message>
        <source>The event was never set, because the enqueue failed or was given NULL as its last argument.</source>
        <translation>Событие не создано: постановка в очередь не удалась или получила NULL последним аргументом.</translation>
    </message>
    <message>
        <source>Pass the address of the cl_event to the enqueue, and check the result before using the event.</source>
        <translation>При постановке в очередь передайте адрес cl_event и проверьте результат, прежде чем использовать событие.</translation>
    </message>
    <message>
        <source>The event has been released.</source>
        <translation>Событие уже освобождено.</translation>
    </message>
    <message>
        <source>Read its status and times first, then release it once.</source>
        <translation>Сначала прочитайте его статус и время, затем один раз освободите.</translation>
    </message>
    <message>
        <source>The event is not a user event.</source>
        <translation>Событие не пользовательское.</translation>
    </message>
    <message>
        <source>Set the status only of events from clCreateUserEvent.</source>
        <translation>Задавайте статус только событиям, полученным от clCreateUserEvent.</translation>
    </message>
    <message>
        <source>The call is not allowed in this state, or needs a feature that the device lacks.</source>
        <translation>Вызов недопустим в этом состоянии или требует возможности, которой у устройства нет.</translation>
    </message>
    <message>
        <source>The device lacks an optional feature, such as images, shared virtual memory, pipes or SPIR-V. OpenCL 3.0 guarantees none of these.</source>
        <translation>У устройства нет необязательной возможности: изображений, общей виртуальной памяти, каналов или SPIR-V. OpenCL 3.0 не гарантирует ни одну из них.</translation>
    </message>
    <message>
        <source>Query the feature first, for example with CL_DEVICE_IMAGE_SUPPORT, CL_DEVICE_SVM_CAPABILITIES or CL_DEVICE_IL_VERSION.</source>
        <translation>Сначала проверьте поддержку, например через CL_DEVICE_IMAGE_SUPPORT, CL_DEVICE_SVM_CAPABILITIES или CL_DEVICE_IL_VERSION.</translation>
    </message>
    <message>
        <source>The program still has kernel objects, or an earlier build of it is still running.</source>
        <translation>У программы ещё есть объекты ядер, либо её предыдущая сборка не закончилась.</translation>
    </message>
    <message>
        <source>Release its kernels and wait for that build, or create a new program.</source>
        <translation>Освободите её ядра и дождитесь конца сборки или создайте новую программу.</translation>
    </message>
    <message>
        <source>The object was created with a flag that forbids this access from the host, such as CL_MEM_HOST_NO_ACCESS.</source>
        <translation>Объект создан с флагом, запрещающим такой доступ с хоста, например CL_MEM_HOST_NO_ACCESS.</translation>
    </message>
    <message>
        <source>Create it without that flag, or copy through another buffer.</source>
        <translation>Создайте его без этого флага или копируйте через другой буфер.</translation>
    </message>
    <message>
        <source>The properties ask to share with a graphics context that this device cannot share with, or with two graphics APIs at once.</source>
        <translation>В свойствах запрошена работа с графическим контекстом, недоступным этому устройству, или с двумя графическими API сразу.</translation>
    </message>
    <message>
        <source>Name one graphics API, and choose the device that does the drawing.</source>
        <translation>Укажите один графический API и выберите устройство, которое выполняет отрисовку.</translation>
    </message>
    <message>
        <source>The OpenGL object does not exist, has no storage or is of the wrong kind.</source>
        <translation>Объект OpenGL не существует, не имеет выделенной памяти или не того вида.</translation>
    </message>
    <message>
        <source>The object has no storage yet, or the texture is incomplete because its filter expects mipmaps that it lacks.</source>
        <translation>Объекту ещё не выделена память, либо текстура неполна: её фильтру нужны MIP-уровни, которых нет.</translation>
    </message>
    <message>
        <source>Call glBufferData, glTexImage2D or glRenderbufferStorage first. Set a texture&apos;s GL_TEXTURE_MIN_FILTER to GL_NEAREST or GL_LINEAR.</source>
        <translation>Сначала вызовите glBufferData, glTexImage2D или glRenderbufferStorage. Задайте текстуре GL_TEXTURE_MIN_FILTER равным GL_NEAREST или GL_LINEAR.</translation>
    </message>
    <message>
        <source>The memory object is an ordinary one that was not made from an OpenGL object.</source>
        <translation>Это обычный объект памяти, созданный не из объекта OpenGL.</translation>
    </message>
    <message>
        <source>Pass only objects from clCreateFromGLBuffer, clCreateFromGLTexture or clCreateFromGLRenderbuffer.</source>
        <translation>Передавайте только объекты от clCreateFromGLBuffer, clCreateFromGLTexture или clCreateFromGLRenderbuffer.</translation>
    </message>
    <message>
        <source>The buffer&apos;s size is 0 or more than the device allows for one buffer.</source>
        <translation>Размер буфера равен 0 или больше, чем устройство допускает для одного буфера.</translation>
    </message>
    <message>
        <source>The size is 0 or above CL_DEVICE_MAX_MEM_ALLOC_SIZE. That limit is often only a quarter of the device&apos;s memory.</source>
        <translation>Размер равен 0 или превышает CL_DEVICE_MAX_MEM_ALLOC_SIZE. Часто этот предел — лишь четверть памяти устройства.</translation>
    </message>
    <message>
        <source>Create no buffer for empty data, and split large data over several buffers.</source>
        <translation>Не создавайте буфер для пустых данных, а большие данные делите между несколькими буферами.</translation>
    </message>
    <message>
        <source>The size was worked out in int and overflowed, or came from a negative number.</source>
        <translation>Размер вычислен в int с переполнением или получен из отрицательного числа.</translation>
    </message>
    <message>
        <source>Work it out in size_t, and print it before the call.</source>
        <translation>Вычисляйте его в size_t и выведите перед вызовом.</translation>
    </message>
    <message>
        <source>The image has no such mipmap level, or the driver cannot share it.</source>
        <translation>У изображения нет такого MIP-уровня, либо драйвер не может сделать его общим.</translation>
    </message>
    <message>
        <source>The level is outside the image&apos;s range, or the driver shares only level 0 of an OpenGL texture.</source>
        <translation>Уровень вне диапазона изображения, либо драйвер даёт доступ только к уровню 0 текстуры OpenGL.</translation>
    </message>
    <message>
        <source>Use level 0, or check the number of levels and that the device has cl_khr_mipmap_image.</source>
        <translation>Используйте уровень 0 или проверьте число уровней и наличие у устройства cl_khr_mipmap_image.</translation>
    </message>
    <message>
        <source>The global size is missing, 0 or too large for the device.</source>
        <translation>Глобальный размер не задан, равен 0 или слишком велик для устройства.</translation>
    </message>
    <message>
        <source>A global size is 0, from empty input or a division that rounded down. Devices older than OpenCL 2.1 refuse this, while newer ones should do nothing.</source>
        <translation>Глобальный размер равен 0 из-за пустых данных или деления с округлением вниз. Устройства до OpenCL 2.1 считают это ошибкой, а более новые должны просто ничего не делать.</translation>
    </message>
    <message>
        <source>Skip the launch when there is no work, and round divisions up.</source>
        <translation>Если работы нет, пропускайте запуск; при делении округляйте вверх.</translation>
    </message>
    <message>
        <source>A size is huge, because it was negative or the array holds int instead of size_t.</source>
        <translation>Размер огромен, потому что был отрицательным или массив состоит из int вместо size_t.</translation>
    </message>
    <message>
        <source>Pass an array of size_t with one value for each dimension.</source>
        <translation>Передайте массив size_t с одним значением для каждого измерения.</translation>
    </message>
    <message>
        <source>The list of properties has a name or a value that the driver does not accept.</source>
        <translation>В списке свойств есть имя или значение, которое драйвер не принимает.</translation>
    </message>
    <message>
        <source>The list has an unknown or repeated name, or lacks its closing 0.</source>
        <translation>В списке есть неизвестное или повторное имя либо нет завершающего 0.</translation>
    </message>
    <message>
        <source>Write pairs of name and value, each name once, and end with 0.</source>
        <translation>Пишите пары из имени и значения, каждое имя один раз, а в конце ставьте 0.</translation>
    </message>
    <message>
        <source>A property belongs to an extension that this driver lacks, such as OpenGL sharing.</source>
        <translation>Свойство относится к расширению, которого нет у драйвера, например к совместной работе с OpenGL.</translation>
    </message>
    <message>
        <source>Look for the extension in CL_DEVICE_EXTENSIONS before using its properties.</source>
        <translation>Прежде чем использовать свойства расширения, найдите его в CL_DEVICE_EXTENSIONS.</translation>
    </message>
    <message>
        <source>The image description is missing or inconsistent.</source>
        <translation>Описание изображения отсутствует или противоречиво.</translation>
    </message>
    <message>
        <source>Some fields of cl_image_desc were left uninitialised, or a pitch was given without a host pointer.</source>
        <translation>Часть полей cl_image_desc не инициализирована, либо шаг задан без указателя на память хоста.</translation>
    </message>
    <message>
        <source>Zero the whole struct, then set image_type and the sizes that this type needs.</source>
        <translation>Обнулите всю структуру, затем задайте image_type и размеры, нужные этому типу.</translation>
    </message>
    <message>
        <source>The compiler does not accept the options.</source>
        <translation>Компилятор не принимает опции.</translation>
    </message>
    <message>
        <source>An option is misspelt, belongs to another vendor or is meant for the linker.</source>
        <translation>Опция написана с ошибкой, относится к другому производителю или предназначена компоновщику.</translation>
    </message>
    <message>
        <source>Remove the option that the build log names. Pass linker options to clLinkProgram.</source>
        <translation>Уберите опцию, названную в журнале сборки. Опции компоновщика передавайте в clLinkProgram.</translation>
    </message>
    <message>
        <source>The linker does not accept the options.</source>
        <translation>Компоновщик не принимает опции.</translation>
    </message>
    <message>
        <source>Compiler options such as -D or -I were passed to the linker, or -enable-link-options without -create-library.</source>
        <translation>Компоновщику переданы опции компилятора, такие как -D или -I, либо -enable-link-options без -create-library.</translation>
    </message>
    <message>
        <source>Give compiler options to clCompileProgram, and try linking with none.</source>
        <translation>Передавайте опции компилятора в clCompileProgram, а скомпоновать попробуйте без опций.</translation>
    </message>
    <message>
        <source>There are too many sub-devices or too many compute units in all, or a count is negative.</source>
        <translation>Слишком много подустройств или вычислительных блоков в сумме, либо одно из чисел отрицательно.</translation>
    </message>
    <message>
        <source>Stay within CL_DEVICE_PARTITION_MAX_SUB_DEVICES and CL_DEVICE_MAX_COMPUTE_UNITS.</source>
        <translation>Не превышайте CL_DEVICE_PARTITION_MAX_SUB_DEVICES и CL_DEVICE_MAX_COMPUTE_UNITS.</translation>
    </message>
    <message>
        <source>The pipe&apos;s packet size or number of packets is not allowed.</source>
        <translation>Недопустимый размер пакета или число пакетов канала.</translation>
    </message>
    <message>
        <source>One of them is 0, or a packet is larger than the device allows.</source>
        <translation>Одно из значений равно 0, либо пакет больше, чем допускает устройство.</translation>
    </message>
    <message>
        <source>Make both at least 1, and keep the packet within CL_DEVICE_PIPE_MAX_PACKET_SIZE.</source>
        <translation>Оба значения должны быть не меньше 1, а пакет — не больше CL_DEVICE_PIPE_MAX_PACKET_SIZE.</translation>
    </message>
    <message>
        <source>A queue_t argument was not given a valid device-side queue.</source>
        <translation>Аргументу queue_t не передана действительная очередь на стороне устройства.</translation>
    </message>
    <message>
        <source>An ordinary host queue was passed, or creating the device-side queue failed.</source>
        <translation>Передана обычная очередь хоста, либо создать очередь на стороне устройства не удалось.</translation>
    </message>
    <message>
        <source>Create it with CL_QUEUE_ON_DEVICE and CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, and check the result.</source>
        <translation>Создайте её с CL_QUEUE_ON_DEVICE и CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE и проверьте результат.</translation>
    </message>
    <message>
        <source>The SPIR-V module has no specialisation constant with that id.</source>
        <translation>В модуле SPIR-V нет константы специализации с таким идентификатором.</translation>
    </message>
    <message>
        <source>The id does not match any SpecId in the module.</source>
        <translation>Идентификатор не совпадает ни с одним SpecId в модуле.</translation>
    </message>
    <message>
        <source>List the SpecId decorations with spirv-dis, and use one of those numbers.</source>
        <translation>Выведите декорации SpecId с помощью spirv-dis и возьмите один из этих номеров.</translation>
    </message>
    <message>
        <source>A buffer or a __local argument is larger than the kernel declares that it can be.</source>
        <translation>Буфер или аргумент __local больше предела, объявленного в ядре.</translation>
    </message>
    <message>
        <source>The kernel limits the argument&apos;s size, for example with SPIR-V&apos;s MaxByteOffset decoration.</source>
        <translation>Ядро ограничивает размер аргумента, например декорацией SPIR-V MaxByteOffset.</translation>
    </message>
    <message>
        <source>Pass a smaller buffer or size, or rebuild the module with a higher limit.</source>
        <translation>Передайте меньший буфер или размер либо пересоберите модуль с большим пределом.</translation>
    </message>
    <message>
        <source>Count both in bytes, not elements, and keep their sum within the buffer&apos;s CL_MEM_SIZE.</source>
        <translation>Считайте оба значения в байтах, а не в элементах; их сумма не должна превышать CL_MEM_SIZE буфера.</translation>
    </message>
    <message>
        <source>The space for a query&apos;s answer is too small, or the driver does not know the query.</source>
        <translation>Для ответа на запрос отведено мало места, либо драйвер не знает такого запроса.</translation>
    </message>
    <message>
        <source>Ask for the size first by passing NULL as the value. Check that the device has the version or extension that the query belongs to.</source>
        <translation>Сначала узнайте размер, передав NULL вместо значения. Убедитесь, что устройство поддерживает версию или расширение, к которым относится запрос.</translation>
    </message>
    <message>
        <source>The flags contradict each other, such as CL_MEM_READ_ONLY with CL_MEM_WRITE_ONLY, or CL_MEM_USE_HOST_PTR with CL_MEM_COPY_HOST_PTR.</source>
        <translation>Флаги противоречат друг другу: например, CL_MEM_READ_ONLY и CL_MEM_WRITE_ONLY или CL_MEM_USE_HOST_PTR и CL_MEM_COPY_HOST_PTR.</translation>
    </message>
    <message>
        <source>Give one access flag, and do not combine CL_MEM_USE_HOST_PTR with another host-pointer flag.</source>
        <translation>Указывайте один флаг доступа и не сочетайте CL_MEM_USE_HOST_PTR с другими флагами указателя хоста.</translation>
    </message>
    <message>
        <source>A pointer that the call needs is null, or a count is 0 although its list is given. A source file that failed to load is a common reason.</source>
        <translation>Нужный вызову указатель нулевой, либо количество равно 0 при заданном списке. Частая причина — не загрузившийся файл с исходным кодом.</translation>
    </message>
    <message>
        <source>Print the arguments just before the call, and check each count against its list.</source>
        <translation>Выведите аргументы прямо перед вызовом и сверьте каждое количество с его списком.</translation>
    </message>
    <message>
        <source>The devices in the list belong to different platforms, and a context can span only one.</source>
        <translation>Устройства в списке принадлежат разным платформам, а контекст охватывает только одну.</translation>
    </message>
    <message>
        <source>Create one context for each platform. CL_DEVICE_PLATFORM says where a device belongs.</source>
        <translation>Создайте по контексту на платформу. Платформу устройства сообщает CL_DEVICE_PLATFORM.</translation>
    </message>
    <message>
        <source>The device type is not one that the platform knows.</source>
        <translation>Платформа не знает такого типа устройства.</translation>
    </message>
    <message>
        <source>The type is 0, uninitialised or another kind of constant. Some drivers also refuse CL_DEVICE_TYPE_CUSTOM.</source>
        <translation>Тип равен 0, не инициализирован или задан посторонней константой. Некоторые драйверы не принимают и CL_DEVICE_TYPE_CUSTOM.</translation>
    </message>
    <message>
        <source>Pass CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_CPU or CL_DEVICE_TYPE_ALL.</source>
        <translation>Передайте CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_CPU или CL_DEVICE_TYPE_ALL.</translation>
    </message>
    <message>
        <source>The platform is not valid, or none was given and the loader chose none.</source>
        <translation>Платформа недействительна, либо она не указана и загрузчик не выбрал её сам.</translation>
    </message>
    <message>
        <source>No platform was passed. Whether NULL works depends on the loader, so the same code can run on one computer and fail on another.</source>
        <translation>Платформа не передана. Сработает ли NULL, зависит от загрузчика, поэтому один и тот же код может работать на одном компьютере и не работать на другом.</translation>
    </message>
    <message>
        <source>Take a platform from clGetPlatformIDs. Pass it to clGetDeviceIDs, and as CL_CONTEXT_PLATFORM in the context&apos;s properties.</source>
        <translation>Получите платформу от clGetPlatformIDs. Передайте её в clGetDeviceIDs и как CL_CONTEXT_PLATFORM в свойствах контекста.</translation>
    </message>
    <message>
        <source>clGetPlatformIDs failed or found nothing, so the platform variable was never filled in.</source>
        <translation>clGetPlatformIDs вернула ошибку или ничего не нашла, и переменная платформы осталась незаполненной.</translation>
    </message>
    <message>
        <source>Check its result and the number of platforms. If there are none, run clwb doctor.</source>
        <translation>Проверьте результат вызова и число платформ. Если их нет, выполните clwb doctor.</translation>
    </message>
    <message>
        <source>OCL_ICD_DEFAULT_PLATFORM is not the index of a platform, which leaves the ocl-icd loader without a default.</source>
        <translation>В OCL_ICD_DEFAULT_PLATFORM задан не индекс платформы, поэтому у загрузчика ocl-icd нет платформы по умолчанию.</translation>
    </message>
    <message>
        <source>Unset OCL_ICD_DEFAULT_PLATFORM.</source>
        <translation>Удалите переменную OCL_ICD_DEFAULT_PLATFORM.</translation>
    </message>
    <message>
        <source>The device is not valid, or does not belong with the other objects of the call.</source>
        <translation>Устройство недействительно или не связано с другими объектами вызова.</translation>
    </message>
    <message>
        <source>clGetDeviceIDs failed, so the device variable was never filled in.</source>
        <translation>clGetDeviceIDs вернула ошибку, и переменная устройства осталась незаполненной.</translation>
    </message>
    <message>
        <source>Check its result, and use only as many devices as it reported.</source>
        <translation>Проверьте результат вызова и используйте не больше устройств, чем он нашёл.</translation>
    </message>
    <message>
        <source>The device is not one of those that the context was created with.</source>
        <translation>Устройство не из тех, с которыми создан контекст.</translation>
    </message>
    <message>
        <source>Take the device from the context&apos;s CL_CONTEXT_DEVICES.</source>
        <translation>Возьмите устройство из CL_CONTEXT_DEVICES этого контекста.</translation>
    </message>
    <message>
        <source>PoCL could not create its cache folder, so it has no device to put in the context.</source>
        <translation>PoCL не смог создать папку кэша, поэтому у него нет устройства для контекста.</translation>
    </message>
    <message>
        <source>Set POCL_CACHE_DIR to a folder that you can write to.</source>
        <translation>Укажите в POCL_CACHE_DIR папку, доступную вам для записи.</translation>
    </message>
    <message>
        <source>The context is not valid, or the objects of the call belong to different contexts.</source>
        <translation>Контекст недействителен, либо объекты вызова принадлежат разным контекстам.</translation>
    </message>
    <message>
        <source>The queue, kernel, buffers and events do not all come from one context. Two contexts share nothing, even on the same device.</source>
        <translation>Очередь, ядро, буферы и события созданы не в одном контексте. У двух контекстов нет ничего общего даже на одном устройстве.</translation>
    </message>
    <message>
        <source>Create the context once and make every object from it.</source>
        <translation>Создайте контекст один раз и все объекты создавайте в нём.</translation>
    </message>
    <message>
        <source>Creating the context failed unnoticed, or it has been released.</source>
        <translation>Ошибка при создании контекста осталась незамеченной, либо он уже освобождён.</translation>
    </message>
    <message>
        <source>Check the error from clCreateContext, and release the context last.</source>
        <translation>Проверьте код ошибки clCreateContext и освобождайте контекст последним.</translation>
    </message>
    <message>
        <source>The queue&apos;s properties are valid, but the device does not support them.</source>
        <translation>Свойства очереди допустимы, но устройство их не поддерживает.</translation>
    </message>
    <message>
        <source>The program asks for an optional feature, such as out-of-order execution or a device-side queue.</source>
        <translation>Программа запрашивает необязательную возможность, например внеочередное выполнение или очередь на стороне устройства.</translation>
    </message>
    <message>
        <source>Ask only for what CL_DEVICE_QUEUE_PROPERTIES lists, or CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES for a device-side queue.</source>
        <translation>Запрашивайте только то, что есть в CL_DEVICE_QUEUE_PROPERTIES, а для очереди на стороне устройства — в CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES.</translation>
    </message>
    <message>
        <source>The queue is not valid, either from the start or because a kernel crashed on it.</source>
        <translation>Очередь недействительна: с самого начала или после аварии ядра в ней.</translation>
    </message>
    <message>
        <source>A kernel ran for so long that the system reset the GPU, which Windows does after about two seconds. Small inputs pass, and large ones always fail after the same time.</source>
        <translation>Ядро работало так долго, что система сбросила GPU; Windows делает это примерно через две секунды. На малых данных всё работает, а на больших сбой наступает всегда через одно и то же время.</translation>
    </message>
    <message>
        <source>Split the work into shorter launches and check for endless loops, or use a GPU that drives no display.</source>
        <translation>Разбейте работу на более короткие запуски и поищите бесконечные циклы или используйте GPU без подключённого дисплея.</translation>
    </message>
    <message>
        <source>If no kernel has run yet, the queue is probably null because its creation failed unnoticed.</source>
        <translation>Если ядра ещё не запускались, очередь, вероятно, нулевая: ошибка при её создании осталась незамеченной.</translation>
    </message>
    <message>
        <source>Check the error from clCreateCommandQueue or clCreateCommandQueueWithProperties.</source>
        <translation>Проверьте код ошибки clCreateCommandQueue или clCreateCommandQueueWithProperties.</translation>
    </message>
    <message>
        <source>The queue has already been released, perhaps by a wrapper object that took it over without retaining it.</source>
        <translation>Очередь уже освобождена — возможно, объектом-обёрткой, который завладел ею, не увеличив счётчик ссылок.</translation>
    </message>
    <message>
        <source>Release it once for each creation or retain, after its last use.</source>
        <translation>Освобождайте её по одному разу на каждое создание или retain, после последнего использования.</translation>
    </message>
    <message>
        <source>The host pointer and the memory flags disagree.</source>
        <translation>Указатель хоста не согласуется с флагами памяти.</translation>
    </message>
    <message>
        <source>A pointer was passed without CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR, or one of those flags with a null pointer.</source>
        <translation>Указатель передан без CL_MEM_COPY_HOST_PTR или CL_MEM_USE_HOST_PTR, либо один из этих флагов — с нулевым указателем.</translation>
    </message>
    <message>
        <source>Pass both the flag and the pointer, or neither. CL_MEM_ALLOC_HOST_PTR on its own takes NULL.</source>
        <translation>Передайте и флаг, и указатель либо ни то ни другое. С одним лишь CL_MEM_ALLOC_HOST_PTR передаётся NULL.</translation>
    </message>
    <message>
        <source>A buffer or an image is not a valid memory object, or is of the wrong kind.</source>
        <translation>Буфер или изображение — недействительный объект памяти или объект не того вида.</translation>
    </message>
    <message>
        <source>The argument is a buffer, but the value given is host data or the cl_mem itself instead of its address.</source>
        <translation>Аргумент — буфер, но переданы данные хоста или сам cl_mem вместо его адреса.</translation>
    </message>
    <message>
        <source>Pass sizeof(cl_mem) and the address of the cl_mem variable.</source>
        <translation>Передайте sizeof(cl_mem) и адрес переменной cl_mem.</translation>
    </message>
    <message>
        <source>Creating the object failed unnoticed, or it has been released.</source>
        <translation>Ошибка при создании объекта осталась незамеченной, либо он уже освобождён.</translation>
    </message>
    <message>
        <source>Check the error from clCreateBuffer or clCreateImage, and release the object once, after its last use.</source>
        <translation>Проверьте код ошибки clCreateBuffer или clCreateImage и освобождайте объект один раз, после последнего использования.</translation>
    </message>
    <message>
        <source>A buffer was given where an image is needed, or the reverse.</source>
        <translation>Передан буфер вместо изображения или наоборот.</translation>
    </message>
    <message>
        <source>Use the calls and the kernel parameter type that fit the object.</source>
        <translation>Используйте вызовы и тип параметра ядра, подходящие объекту.</translation>
    </message>
    <message>
        <source>The image format is missing or is not one that OpenCL defines.</source>
        <translation>Формат изображения не задан или не определён в OpenCL.</translation>
    </message>
    <message>
        <source>The channel order and the channel type do not go together. CL_RGB, for example, takes only packed types such as CL_UNORM_SHORT_565.</source>
        <translation>Порядок каналов не сочетается с их типом. Например, CL_RGB допускает только упакованные типы вроде CL_UNORM_SHORT_565.</translation>
    </message>
    <message>
        <source>Set both fields of cl_image_format to a pair from clGetSupportedImageFormats. Pad three channels to CL_RGBA.</source>
        <translation>Задайте в обоих полях cl_image_format пару из clGetSupportedImageFormats. Три канала дополняйте до CL_RGBA.</translation>
    </message>
    <message>
        <source>The OpenGL object&apos;s internal format has no OpenCL counterpart.</source>
        <translation>У внутреннего формата объекта OpenGL нет аналога в OpenCL.</translation>
    </message>
    <message>
        <source>Create it with a sized four-channel format such as GL_RGBA8 or GL_RGBA32F.</source>
        <translation>Создайте его в четырёхканальном формате с явной разрядностью, например GL_RGBA8 или GL_RGBA32F.</translation>
    </message>
    <message>
        <source>The device does not support an image of these dimensions.</source>
        <translation>Устройство не поддерживает изображения таких размеров.</translation>
    </message>
    <message>
        <source>Compare with CL_DEVICE_IMAGE2D_MAX_WIDTH and the limits like it, and split larger images into tiles.</source>
        <translation>Сверьтесь с CL_DEVICE_IMAGE2D_MAX_WIDTH и подобными пределами; большие изображения делите на тайлы.</translation>
    </message>
    <message>
        <source>Print the sizes before the call. Pass 0 as the pitch for tightly packed rows, and whenever there is no host pointer.</source>
        <translation>Выведите размеры перед вызовом. Передавайте шаг 0, если строки идут без промежутков или нет указателя хоста.</translation>
    </message>
    <message>
        <source>The sampler is not valid.</source>
        <translation>Сэмплер недействителен.</translation>
    </message>
    <message>
        <source>Creating it failed, it has been released, or something else was passed for a sampler_t argument.</source>
        <translation>Его не удалось создать, он уже освобождён, либо аргументу sampler_t передано что-то другое.</translation>
    </message>
    <message>
        <source>Check the error from its creation, and pass sizeof(cl_sampler) and the address of the cl_sampler variable.</source>
        <translation>Проверьте код ошибки при его создании; передавайте sizeof(cl_sampler) и адрес переменной cl_sampler.</translation>
    </message>
    <message>
        <source>The program binary is not one that this device can use.</source>
        <translation>Двоичный код программы не подходит этому устройству.</translation>
    </message>
    <message>
        <source>The binary was built for another device or another version of the driver.</source>
        <translation>Двоичный код собран для другого устройства или другой версии драйвера.</translation>
    </message>
    <message>
        <source>Build from source again. Key any cache of binaries by device name and driver version.</source>
        <translation>Соберите заново из исходного кода. В ключ кэша двоичного кода включайте имя устройства и версию драйвера.</translation>
    </message>
    <message>
        <source>The file was cut short or altered, for example by being written in text mode.</source>
        <translation>Файл обрезан или искажён, например при записи в текстовом режиме.</translation>
    </message>
    <message>
        <source>Write and read it in binary mode, with the length from CL_PROGRAM_BINARY_SIZES.</source>
        <translation>Записывайте и читайте его в двоичном режиме, с длиной из CL_PROGRAM_BINARY_SIZES.</translation>
    </message>
    <message>
        <source>Read the build log, and shrink the __local arrays to fit CL_DEVICE_LOCAL_MEM_SIZE.</source>
        <translation>Прочитайте журнал сборки и уменьшите массивы __local, чтобы уложиться в CL_DEVICE_LOCAL_MEM_SIZE.</translation>
    </message>
    <message>
        <source>The compiler does not accept the build options.</source>
        <translation>Компилятор не принимает опции сборки.</translation>
    </message>
    <message>
        <source>An option is misspelt or unknown to this compiler. It may belong to another vendor, or be a -cl-std version that the device lacks.</source>
        <translation>Опция написана с ошибкой или неизвестна этому компилятору. Она может относиться к другому производителю или задавать версию -cl-std, которой нет у устройства.</translation>
    </message>
    <message>
        <source>Remove or correct the option; the build log usually names it.</source>
        <translation>Уберите или исправьте опцию; обычно она названа в журнале сборки.</translation>
    </message>
    <message>
        <source>A path after -I or a value after -D contains a space and was split in two.</source>
        <translation>Путь после -I или значение после -D содержит пробел и распалось на две части.</translation>
    </message>
    <message>
        <source>The program object is not valid.</source>
        <translation>Объект программы недействителен.</translation>
    </message>
    <message>
        <source>Creating the program failed unnoticed, or it has been released.</source>
        <translation>Ошибка при создании программы осталась незамеченной, либо она уже освобождена.</translation>
    </message>
    <message>
        <source>Check the error from clCreateProgramWithSource or clCreateProgramWithBinary, and release the program after its last use.</source>
        <translation>Проверьте код ошибки clCreateProgramWithSource или clCreateProgramWithBinary и освобождайте программу после последнего использования.</translation>
    </message>
    <message>
        <source>The program has not been built successfully for this device.</source>
        <translation>Программа не собрана для этого устройства.</translation>
    </message>
    <message>
        <source>The build failed and its error was ignored, or clBuildProgram was never called. A program loaded from a binary needs it too.</source>
        <translation>Сборка не удалась, а ошибку не проверили, либо clBuildProgram не вызывалась. Она нужна и программе, загруженной из двоичного кода.</translation>
    </message>
    <message>
        <source>Call clBuildProgram, check its result, and show the build log when it fails.</source>
        <translation>Вызовите clBuildProgram, проверьте результат и при ошибке покажите журнал сборки.</translation>
    </message>
    <message>
        <source>The program was built for some of the context&apos;s devices, but not for the one behind this queue.</source>
        <translation>Программа собрана для части устройств контекста, но не для устройства этой очереди.</translation>
    </message>
    <message>
        <source>Pass 0 and NULL as the device list of clBuildProgram to build for them all.</source>
        <translation>Чтобы собрать для всех, передайте в clBuildProgram 0 и NULL вместо списка устройств.</translation>
    </message>
    <message>
        <source>The program has no kernel of that name.</source>
        <translation>В программе нет ядра с таким именем.</translation>
    </message>
    <message>
        <source>The name is misspelt, or the function is not marked __kernel.</source>
        <translation>Имя написано с ошибкой, либо функция не помечена как __kernel.</translation>
    </message>
    <message>
        <source>The source was empty or cut short, or an #if left the kernel out. Such a program still builds.</source>
        <translation>Исходный код пуст или обрезан, либо ядро исключено директивой #if. Такая программа всё равно собирается.</translation>
    </message>
    <message>
        <source>Print CL_PROGRAM_SOURCE, and check the file&apos;s path, the lengths passed and the -D options.</source>
        <translation>Выведите CL_PROGRAM_SOURCE; проверьте путь к файлу, переданные длины и опции -D.</translation>
    </message>
    <message>
        <source>The kernel&apos;s parameters are not the same on all the devices that the program was built for.</source>
        <translation>Параметры ядра различаются на устройствах, для которых собрана программа.</translation>
    </message>
    <message>
        <source>Macros or separate binaries give it a different number or type of parameters on each device.</source>
        <translation>Из-за макросов или отдельного двоичного кода число или типы параметров на устройствах разные.</translation>
    </message>
    <message>
        <source>Keep one parameter list for all devices, or create a program for each.</source>
        <translation>Оставьте один список параметров для всех устройств или создайте для каждого свою программу.</translation>
    </message>
    <message>
        <source>The kernel object is not valid.</source>
        <translation>Объект ядра недействителен.</translation>
    </message>
    <message>
        <source>clCreateKernel failed unnoticed, usually after a failed build or with a wrong name.</source>
        <translation>Ошибка clCreateKernel осталась незамеченной; обычно её вызывает неудачная сборка или неверное имя.</translation>
    </message>
    <message>
        <source>Check the errors from clBuildProgram and clCreateKernel.</source>
        <translation>Проверьте коды ошибок clBuildProgram и clCreateKernel.</translation>
    </message>
    <message>
        <source>The kernel has been released.</source>
        <translation>Ядро уже освобождено.</translation>
    </message>
    <message>
        <source>Release it once, after its last launch.</source>
        <translation>Освобождайте его один раз, после последнего запуска.</translation>
    </message>
    <message>
        <source>The kernel has no argument with that index.</source>
        <translation>У ядра нет аргумента с таким индексом.</translation>
    </message>
    <message>
        <source>The arguments were counted from 1, or the kernel has lost a parameter since the host code was written.</source>
        <translation>Аргументы пронумерованы с 1, либо после написания кода хоста у ядра убрали параметр.</translation>
    </message>
    <message>
        <source>Count from 0 and stay below CL_KERNEL_NUM_ARGS.</source>
        <translation>Нумеруйте с 0; индекс должен быть меньше CL_KERNEL_NUM_ARGS.</translation>
    </message>
    <message>
        <source>The call succeeded.</source>
        <translation>Вызов выполнен успешно.</translation>
    </message>
    <message>
        <source>The platform has no device of the type that was asked for.</source>
        <translation>У платформы нет устройства запрошенного типа.</translation>
    </message>
    <message>
        <source>The program asks one platform, usually the first, for a type of device that it lacks. The GPU may belong to another platform.</source>
        <translation>Программа запрашивает у одной платформы, обычно первой, тип устройства, которого у той нет. GPU может принадлежать другой платформе.</translation>
    </message>
    <message>
        <source>Search every platform, take -1 to mean &quot;none here&quot;, and fall back to CL_DEVICE_TYPE_ALL. If no platform lists the device, clwb doctor finds out why.</source>
        <translation>Перебирайте все платформы, понимая -1 как «здесь нет», а в крайнем случае берите CL_DEVICE_TYPE_ALL. Если устройства нет ни у одной платформы, причину найдёт clwb doctor.</translation>
    </message>
    <message>
        <source>A driver is installed for a GPU that is absent, or too old or too new for it.</source>
        <translation>Установлен драйвер для GPU, которого нет или который для него слишком стар либо слишком нов.</translation>
    </message>
    <message>
        <source>Ignore that platform if another has your device; otherwise install a driver that supports the model. clwb doctor finds whether this is the cause.</source>
        <translation>Если ваше устройство есть у другой платформы, эту пропускайте; иначе установите драйвер с поддержкой вашей модели. В этом ли причина, покажет clwb doctor.</translation>
    </message>
    <message>
        <source>Join the group that owns the nodes, usually render or video, and log in again; a container needs them passed in. clwb doctor finds whether this is the cause.</source>
        <translation>Добавьте себя в группу, владеющую этими файлами (обычно render или video), и войдите заново; в контейнер их нужно пробросить. В этом ли причина, покажет clwb doctor.</translation>
    </message>
    <message>
        <source>Mesa&apos;s Rusticl platform offers no devices until they are switched on.</source>
        <translation>Платформа Rusticl из Mesa не предоставляет устройств, пока их не включить.</translation>
    </message>
    <message>
        <source>Set RUSTICL_ENABLE to the driver for your hardware, such as radeonsi, iris or llvmpipe. clwb doctor finds whether this is the cause.</source>
        <translation>Укажите в RUSTICL_ENABLE драйвер вашего оборудования, например radeonsi, iris или llvmpipe. В этом ли причина, покажет clwb doctor.</translation>
    </message>
    <message>
        <source>PoCL offers no device when it cannot create its cache folder.</source>
        <translation>PoCL не предоставляет устройств, если не может создать папку кэша.</translation>
    </message>
    <message>
        <source>Set POCL_CACHE_DIR to a folder that you can write to. clwb doctor finds whether this is the cause.</source>
        <translation>Укажите в POCL_CACHE_DIR папку, доступную вам для записи. В этом ли причина, покажет clwb doctor.</translation>
    </message>
    <message>
        <source>The device exists but cannot be used at the moment.</source>
        <translation>Устройство существует, но сейчас недоступно.</translation>
    </message>
    <message>
        <source>Another process has the GPU to itself, as in NVIDIA&apos;s exclusive compute mode.</source>
        <translation>GPU монопольно занят другим процессом, как в эксклюзивном режиме вычислений NVIDIA.</translation>
    </message>
    <message>
        <source>Wait for that process to end, or choose another device. nvidia-smi shows the mode and who is using the GPU.</source>
        <translation>Дождитесь завершения этого процесса или выберите другое устройство. Режим и то, кто занял GPU, показывает nvidia-smi.</translation>
    </message>
    <message>
        <source>The device was reset or unplugged, or its driver is in a bad state.</source>
        <translation>Устройство сброшено или отключено, либо его драйвер в неисправном состоянии.</translation>
    </message>
    <message>
        <source>Check CL_DEVICE_AVAILABLE. Restart the program, and the computer if that does not help.</source>
        <translation>Проверьте CL_DEVICE_AVAILABLE. Перезапустите программу, а если не поможет — компьютер.</translation>
    </message>
    <message>
        <source>The driver has no compiler for this device.</source>
        <translation>У драйвера нет компилятора для этого устройства.</translation>
    </message>
    <message>
        <source>The device runs only binaries built beforehand, as is usual for FPGAs and some embedded devices.</source>
        <translation>Устройство выполняет только заранее собранный двоичный код, что обычно для ПЛИС и некоторых встраиваемых устройств.</translation>
    </message>
    <message>
        <source>Check CL_DEVICE_COMPILER_AVAILABLE. Build with the vendor&apos;s offline compiler and load the result with clCreateProgramWithBinary.</source>
        <translation>Проверьте CL_DEVICE_COMPILER_AVAILABLE. Соберите программу автономным компилятором производителя и загрузите результат через clCreateProgramWithBinary.</translation>
    </message>
    <message>
        <source>The driver&apos;s compiler is a separate library that is missing or from another release.</source>
        <translation>Компилятор драйвера — отдельная библиотека, которой нет или которая взята из другой версии.</translation>
    </message>
    <message>
        <source>Reinstall the whole driver, with all its packages from one release.</source>
        <translation>Переустановите драйвер целиком, взяв все пакеты одной версии.</translation>
    </message>
    <message>
        <source>The driver could not find memory for a buffer or an image.</source>
        <translation>Драйвер не смог выделить память для буфера или изображения.</translation>
    </message>
    <message>
        <source>A buffer is too large for the device. NVIDIA and others allocate at first use, so clCreateBuffer may have succeeded.</source>
        <translation>Буфер слишком велик для устройства. NVIDIA и другие выделяют память при первом использовании, поэтому clCreateBuffer могла завершиться успешно.</translation>
    </message>
    <message>
        <source>Keep each buffer within CL_DEVICE_MAX_MEM_ALLOC_SIZE, and process larger data in pieces.</source>
        <translation>Каждый буфер должен укладываться в CL_DEVICE_MAX_MEM_ALLOC_SIZE; большие данные обрабатывайте по частям.</translation>
    </message>
    <message>
        <source>The buffers together, with those of other programs and the desktop, fill the device&apos;s memory.</source>
        <translation>Буферы вместе с буферами других программ и рабочего стола заполнили память устройства.</translation>
    </message>
    <message>
        <source>Keep the total well below CL_DEVICE_GLOBAL_MEM_SIZE, and close other programs that use the GPU.</source>
        <translation>Держите общий объём заметно ниже CL_DEVICE_GLOBAL_MEM_SIZE и закройте другие программы, использующие GPU.</translation>
    </message>
    <message>
        <source>Buffers are created in a loop and never released.</source>
        <translation>Буферы создаются в цикле и не освобождаются.</translation>
    </message>
    <message>
        <source>Reuse them, or match every creation with clReleaseMemObject.</source>
        <translation>Используйте их повторно или вызывайте clReleaseMemObject для каждого созданного.</translation>
    </message>
    <message>
        <source>The device could not do the work, often because an earlier kernel crashed rather than because anything ran out.</source>
        <translation>Устройство не смогло выполнить работу — часто не из-за нехватки ресурсов, а из-за аварии одного из предыдущих ядер.</translation>
    </message>
    <message>
        <source>The kernel needs more __local memory than the device has.</source>
        <translation>Ядру нужно больше памяти __local, чем есть у устройства.</translation>
    </message>
    <message>
        <source>Use smaller tiles. After setting the arguments, check that CL_KERNEL_LOCAL_MEM_SIZE is within CL_DEVICE_LOCAL_MEM_SIZE.</source>
        <translation>Уменьшите тайлы. Задав аргументы, убедитесь, что CL_KERNEL_LOCAL_MEM_SIZE не превышает CL_DEVICE_LOCAL_MEM_SIZE.</translation>
    </message>
    <message>
        <source>The work-group needs more registers or private memory than a compute unit has.</source>
        <translation>Рабочей группе нужно больше регистров или приватной памяти, чем есть у вычислительного блока.</translation>
    </message>
    <message>
        <source>Keep the work-group within this kernel&apos;s CL_KERNEL_WORK_GROUP_SIZE, and shrink large private arrays.</source>
        <translation>Не делайте рабочую группу больше CL_KERNEL_WORK_GROUP_SIZE этого ядра и уменьшите большие приватные массивы.</translation>
    </message>
    <message>
        <source>The device has run out of memory, or of room for more contexts and queues.</source>
        <translation>На устройстве закончилась память или место для новых контекстов и очередей.</translation>
    </message>
    <message>
        <source>Release the objects that are no longer needed, and close other programs that use the GPU.</source>
        <translation>Освободите ненужные объекты и закройте другие программы, использующие GPU.</translation>
    </message>
    <message>
        <source>The driver could not get memory on the host, or failed internally and had no better code to give.</source>
        <translation>Драйвер не смог выделить память на хосте или не нашёл лучшего кода для внутреннего сбоя.</translation>
    </message>
    <message>
        <source>The process has run out of memory or address space. Leaked events and buffers, a 32-bit build or a memory limit are the usual reasons.</source>
        <translation>У процесса закончилась память или адресное пространство. Обычные причины — утечка событий и буферов, 32-разрядная сборка или лимит памяти.</translation>
    </message>
    <message>
        <source>Release every event and buffer, call clFinish now and then in long loops, and build for 64 bits. Check ulimit -v and any container limit.</source>
        <translation>Освобождайте все события и буферы, в длинных циклах иногда вызывайте clFinish и собирайте 64-разрядную программу. Проверьте ulimit -v и лимиты контейнера.</translation>
    </message>
    <message>
        <source>Run clwb doctor. Restart the computer if the driver has just been updated.</source>
        <translation>Выполните clwb doctor. Если драйвер только что обновлён, перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>The event has no timestamps to give.</source>
        <translation>У события нет меток времени.</translation>
    </message>
    <message>
        <source>The queue was created without profiling, so it keeps no timestamps.</source>
        <translation>Очередь создана без профилирования и не хранит меток времени.</translation>
    </message>
    <message>
        <source>Create the queue with CL_QUEUE_PROFILING_ENABLE.</source>
        <translation>Создайте очередь с CL_QUEUE_PROFILING_ENABLE.</translation>
    </message>
    <message>
        <source>The command has not completed yet.</source>
        <translation>Команда ещё не завершилась.</translation>
    </message>
    <message>
        <source>Call clWaitForEvents on the event before reading its times.</source>
        <translation>Прежде чем читать время события, вызовите для него clWaitForEvents.</translation>
    </message>
    <message>
        <source>The event is a user event, which is never timed.</source>
        <translation>Это пользовательское событие, а их время не замеряется.</translation>
    </message>
    <message>
        <source>Time the event that the enqueue call gave back.</source>
        <translation>Берите время события, полученного при постановке команды в очередь.</translation>
    </message>
    <message>
        <source>The source and the destination of a copy overlap.</source>
        <translation>Источник и приёмник копирования перекрываются.</translation>
    </message>
    <message>
        <source>Both regions lie in one memory object, or in sub-buffers of one parent, and share some bytes.</source>
        <translation>Обе области лежат в одном объекте памяти или в подбуферах одного буфера и имеют общие байты.</translation>
    </message>
    <message>
        <source>Correct the offsets, or copy through a temporary buffer.</source>
        <translation>Исправьте смещения или копируйте через временный буфер.</translation>
    </message>
    <message>
        <source>The two images of a copy have different formats.</source>
        <translation>У двух изображений при копировании разные форматы.</translation>
    </message>
    <message>
        <source>Their channel order or channel type differs, and a copy converts nothing.</source>
        <translation>У них разный порядок или тип каналов, а копирование ничего не преобразует.</translation>
    </message>
    <message>
        <source>Create both with the same cl_image_format, or convert in a kernel that reads one and writes the other.</source>
        <translation>Создайте оба с одинаковым cl_image_format или преобразуйте в ядре, которое читает одно и записывает другое.</translation>
    </message>
    <message>
        <source>The image format is valid, but the device does not support it.</source>
        <translation>Формат изображения допустим, но устройство его не поддерживает.</translation>
    </message>
    <message>
        <source>The format is an optional one, such as CL_RGB, or is not offered for this image type and these access flags.</source>
        <translation>Формат необязательный, например CL_RGB, или недоступен для этого типа изображения и этих флагов доступа.</translation>
    </message>
    <message>
        <source>Choose from clGetSupportedImageFormats, called with the same type and flags. CL_RGBA with CL_UNORM_INT8 or CL_FLOAT is a safe choice.</source>
        <translation>Выберите формат из clGetSupportedImageFormats, вызвав её с теми же типом и флагами. Надёжный выбор — CL_RGBA с CL_UNORM_INT8 или CL_FLOAT.</translation>
    </message>
    <message>
        <source>The kernel source did not compile or link, and the build log says why.</source>
        <translation>Исходный код ядра не скомпилировался или не скомпоновался; причина — в журнале сборки.</translation>
    </message>
    <message>
        <source>The source has a mistake, such as a missing semicolon or an undeclared name.</source>
        <translation>В исходном коде ошибка, например пропущена точка с запятой или не объявлено имя.</translation>
    </message>
    <message>
        <source>Read CL_PROGRAM_BUILD_LOG with clGetProgramBuildInfo and correct the first error. If the log shows no mistake, run clwb doctor to check the driver.</source>
        <translation>Прочитайте CL_PROGRAM_BUILD_LOG через clGetProgramBuildInfo и исправьте первую ошибку. Если в журнале ошибок нет, проверьте драйвер командой clwb doctor.</translation>
    </message>
    <message>
        <source>The source uses something that OpenCL C forbids, such as a variable-length array, a size_t kernel parameter or a kernel that returns a value.</source>
        <translation>В коде есть то, что запрещено в OpenCL C: например, массив переменной длины, параметр ядра типа size_t или ядро, возвращающее значение.</translation>
    </message>
    <message>
        <source>Return void, give arrays constant sizes and pass sizes as uint or ulong. Mark a kernel&apos;s pointer parameters __global, __constant or __local, and declare __local variables only in kernels.</source>
        <translation>Возвращайте void, задавайте массивам постоянный размер, а размеры передавайте как uint или ulong. Параметры-указатели ядра помечайте как __global, __constant или __local; переменные __local объявляйте только в ядрах.</translation>
    </message>
    <message>
        <source>The log says that a call is ambiguous. The arguments of a built-in function have mixed or unexpected types, as in sqrt(2).</source>
        <translation>В журнале сказано, что вызов неоднозначен (ambiguous). У аргументов встроенной функции разные или неожиданные типы, как в sqrt(2).</translation>
    </message>
    <message>
        <source>Cast the arguments to one type, and write float constants as 2.0f.</source>
        <translation>Приведите аргументы к одному типу, а константы float пишите как 2.0f.</translation>
    </message>
    <message>
        <source>The log says that a pointer changes address space. A __global, __local or __constant pointer was assigned or passed to one without that qualifier.</source>
        <translation>В журнале сказано, что указатель меняет адресное пространство. Указатель __global, __local или __constant присвоен или передан указателю без такого квалификатора.</translation>
    </message>
    <message>
        <source>Give the receiving variable or parameter the same qualifier.</source>
        <translation>Дайте принимающей переменной или параметру тот же квалификатор.</translation>
    </message>
    <message>
        <source>The log mentions cl_khr_fp64. The source uses double, which the device lacks or which has not been enabled.</source>
        <translation>В журнале упомянуто cl_khr_fp64. В коде используется double, а этот тип не поддерживается устройством или не включён.</translation>
    </message>
    <message>
        <source>Use float. If CL_DEVICE_DOUBLE_FP_CONFIG is not 0, add #pragma OPENCL EXTENSION cl_khr_fp64 : enable instead.</source>
        <translation>Используйте float. Если же CL_DEVICE_DOUBLE_FP_CONFIG не равно 0, добавьте строку #pragma OPENCL EXTENSION cl_khr_fp64 : enable.</translation>
    </message>
    <message>
        <source>An included file was not found, or a function is declared but has no body.</source>
        <translation>Не найден включаемый файл, либо функция объявлена, но не определена.</translation>
    </message>
    <message>
        <source>Add -I and the header&apos;s folder to the build options, or add the body to the source.</source>
        <translation>Добавьте в опции сборки -I с папкой заголовка или допишите в код тело функции.</translation>
    </message>
    <message>
        <source>The region could not be mapped into the host&apos;s address space.</source>
        <translation>Область не удалось отобразить в адресное пространство хоста.</translation>
    </message>
    <message>
        <source>The region is too large, or earlier mappings were never undone.</source>
        <translation>Область слишком велика, либо прежние отображения не сняты.</translation>
    </message>
    <message>
        <source>Map less at a time and match every map with clEnqueueUnmapMemObject, or create the object with CL_MEM_ALLOC_HOST_PTR.</source>
        <translation>Отображайте меньшими частями и снимайте каждое отображение через clEnqueueUnmapMemObject или создайте объект с CL_MEM_ALLOC_HOST_PTR.</translation>
    </message>
    <message>
        <source>A sub-buffer starts at an offset that is not aligned as the device requires.</source>
        <translation>Смещение начала подбуфера не выровнено так, как требует устройство.</translation>
    </message>
    <message>
        <source>The origin is not a multiple of CL_DEVICE_MEM_BASE_ADDR_ALIGN. That value is in bits, while the origin is in bytes.</source>
        <translation>Смещение не кратно CL_DEVICE_MEM_BASE_ADDR_ALIGN. Это значение задано в битах, а смещение — в байтах.</translation>
    </message>
    <message>
        <source>Make the origin a multiple of that value divided by 8, or pass the whole buffer and an offset to the kernel.</source>
        <translation>Сделайте смещение кратным этому значению, делённому на 8, или передайте ядру весь буфер и смещение.</translation>
    </message>
    <message>
        <source>A command that this call waited for has failed.</source>
        <translation>Команда, которую ждал этот вызов, завершилась ошибкой.</translation>
    </message>
    <message>
        <source>An earlier command failed while it ran, often a kernel that went outside a buffer. A user event set to a negative status has the same effect.</source>
        <translation>При выполнении одной из предыдущих команд произошёл сбой; часто это ядро, вышедшее за границы буфера. Так же действует пользовательское событие с отрицательным статусом.</translation>
    </message>
    <message>
        <source>Read CL_EVENT_COMMAND_EXECUTION_STATUS of each event in the list. A negative value is the error to look up.</source>
        <translation>Прочитайте CL_EVENT_COMMAND_EXECUTION_STATUS каждого события в списке. Отрицательное значение и есть код искомой ошибки.</translation>
    </message>
    <message>
        <source>The source did not compile, and the build log says why.</source>
        <translation>Исходный код не скомпилировался; причина — в журнале сборки.</translation>
    </message>
    <message>
        <source>The source has a mistake.</source>
        <translation>В исходном коде ошибка.</translation>
    </message>
    <message>
        <source>Read CL_PROGRAM_BUILD_LOG with clGetProgramBuildInfo and correct the first error.</source>
        <translation>Прочитайте CL_PROGRAM_BUILD_LOG через clGetProgramBuildInfo и исправьте первую ошибку.</translation>
    </message>
    <message>
        <source>An included header was not found.</source>
        <translation>Не найден включаемый заголовок.</translation>
    </message>
    <message>
        <source>Pass it in input_headers under the name that the #include uses, or add -I and its folder to the options.</source>
        <translation>Передайте его в input_headers под именем из #include или добавьте в опции -I с его папкой.</translation>
    </message>
    <message>
        <source>The driver has no linker for this device.</source>
        <translation>У драйвера нет компоновщика для этого устройства.</translation>
    </message>
    <message>
        <source>The device has an embedded profile and comes without a compiler or a linker.</source>
        <translation>У устройства встраиваемый профиль (embedded), без компилятора и компоновщика.</translation>
    </message>
    <message>
        <source>Check CL_DEVICE_LINKER_AVAILABLE. Link with the vendor&apos;s offline tools and load the result with clCreateProgramWithBinary.</source>
        <translation>Проверьте CL_DEVICE_LINKER_AVAILABLE. Скомпонуйте программу автономными средствами производителя и загрузите результат через clCreateProgramWithBinary.</translation>
    </message>
    <message>
        <source>The compiled programs could not be linked.</source>
        <translation>Скомпилированные программы не удалось скомпоновать.</translation>
    </message>
    <message>
        <source>A function is defined in none of the input programs, or in more than one.</source>
        <translation>Функция не определена ни в одной из входных программ или определена в нескольких.</translation>
    </message>
    <message>
        <source>Pass every compiled part once. If the call returned a program, its build log names the function.</source>
        <translation>Передайте каждую скомпилированную часть один раз. Если вызов вернул программу, функция названа в её журнале сборки.</translation>
    </message>
    <message>
        <source>The device cannot be split any further, or has only one of the caches or NUMA nodes asked for.</source>
        <translation>Устройство нельзя разбить мельче, либо у него лишь один кэш или узел NUMA запрошенного вида.</translation>
    </message>
    <message>
        <source>Check CL_DEVICE_PARTITION_MAX_SUB_DEVICES and CL_DEVICE_PARTITION_AFFINITY_DOMAIN, or use the whole device.</source>
        <translation>Проверьте CL_DEVICE_PARTITION_MAX_SUB_DEVICES и CL_DEVICE_PARTITION_AFFINITY_DOMAIN или используйте устройство целиком.</translation>
    </message>
    <message>
        <source>The driver kept no names or types for the kernel&apos;s arguments.</source>
        <translation>Драйвер не сохранил имена и типы аргументов ядра.</translation>
    </message>
    <message>
        <source>The program was built without -cl-kernel-arg-info, or was not created from source.</source>
        <translation>Программа собрана без -cl-kernel-arg-info или создана не из исходного кода.</translation>
    </message>
    <message>
        <source>Create it from source and add -cl-kernel-arg-info to the build options.</source>
        <translation>Создайте её из исходного кода и добавьте в опции сборки -cl-kernel-arg-info.</translation>
    </message>
    <message>
        <source>OCL_ICD_VENDORS is set, and sends the loader to a place that has no driver.</source>
        <translation>Задана переменная OCL_ICD_VENDORS, и она направляет загрузчик туда, где нет драйверов.</translation>
    </message>
    <message>
        <source>Unset it, and look for it in your shell&apos;s start-up files. clwb doctor finds whether this is the cause.</source>
        <translation>Сбросьте её и поищите в файлах запуска оболочки. В этом ли причина, покажет clwb doctor.</translation>
    </message>
    <message>
        <source>The handle is not valid, or belongs to a different GPU from the OpenCL device.</source>
        <translation>Дескриптор недействителен или относится не к тому GPU, что устройство OpenCL.</translation>
    </message>
    <message>
        <source>The resource is of the wrong kind, is shared already, or comes from a different device from the context&apos;s.</source>
        <translation>Ресурс не того вида, уже общий или принадлежит не тому устройству, что контекст.</translation>
    </message>
    <message>
        <source>OpenGL runs on a different GPU or driver from the OpenCL platform, as on laptops with two GPUs.</source>
        <translation>OpenGL работает не на том GPU или драйвере, что платформа OpenCL, как бывает на ноутбуках с двумя GPU.</translation>
    </message>
    <message>
        <source>No OpenCL driver is installed; the loader, the headers and a working display are not enough. This is common in virtual machines, containers and WSL.</source>
        <translation>Драйвер OpenCL не установлен: загрузчик, заголовки и работающий дисплей его не заменяют. Так часто бывает в виртуальных машинах, контейнерах и WSL.</translation>
    </message>
    <message>
        <source>Run the kernels one at a time with “clwb run --check”, and guard their indices.</source>
        <translation>Выполните ядра по одному командой «clwb run --check» и добавьте в них проверки индексов.</translation>
    </message>
    <message>
        <source>The driver gives no further detail.</source>
        <translation>Более точной причины драйвер не сообщает.</translation>
    </message>
    <message>
        <source>Discard the results, read the system log, and run the kernel with “clwb run --check”.</source>
        <translation>Отбросьте результаты, прочитайте системный журнал и выполните ядро командой «clwb run --check».</translation>
    </message>
    <message>
        <source>Check every index against the length, and that buffer sizes are in bytes, not elements. Run the kernel with “clwb run --check” to find the line, then start again with a new context.</source>
        <translation>Сверяйте каждый индекс с длиной и убедитесь, что размеры буферов заданы в байтах, а не в элементах. Найдите строку, выполнив ядро командой «clwb run --check», затем начните заново с новым контекстом.</translation>
    </message>
    <message>
        <source>After a launch, run the kernel with “clwb run --check”. For a context, try without the OpenGL properties, and check that OpenGL runs on the NVIDIA GPU.</source>
        <translation>Если ошибка возникла после запуска, выполните ядро командой «clwb run --check». Если при создании контекста — попробуйте без свойств OpenGL и убедитесь, что OpenGL работает на GPU NVIDIA.</translation>
    </message>
    <message>
        <source>The host type has a different size, such as size_t for int or double for float. For a buffer, its length may have been given instead of the size of its handle.</source>
        <translation>У типа на хосте другой размер: например, size_t вместо int или double вместо float. Для буфера могла быть указана его длина вместо размера дескриптора.</translation>
    </message>
    <message>
        <source>One dimension of the work-group is larger than the device allows.</source>
        <translation>Размер рабочей группы по одному из измерений больше, чем допускает устройство.</translation>
    </message>
    <message>
        <source>Keep each dimension within CL_DEVICE_MAX_WORK_ITEM_SIZES, and their product within CL_KERNEL_WORK_GROUP_SIZE.</source>
        <translation>Размер по каждому измерению не должен превышать CL_DEVICE_MAX_WORK_ITEM_SIZES, а их произведение — CL_KERNEL_WORK_GROUP_SIZE.</translation>
    </message>
    <message>
        <source>An argument of the call is out of range, is null or conflicts with another.</source>
        <translation>Аргумент вызова вне диапазона, нулевой или противоречит другому.</translation>
    </message>
    <message>
        <source>The offset plus the size goes past the end of the buffer.</source>
        <translation>Сумма смещения и размера выходит за конец буфера.</translation>
    </message>
    <message>
        <source>A dimension is larger than the device allows.</source>
        <translation>Размер по одному из измерений больше, чем допускает устройство.</translation>
    </message>
    <message>
        <source>A dimension is 0, often because a picture failed to load, or the row pitch does not fit the width.</source>
        <translation>Размер по одному из измерений равен 0, часто из-за незагрузившейся картинки, либо шаг строки не соответствует ширине.</translation>
    </message>
    <message>
        <source>NVIDIA can give this code for source whose kernel needs too much __local memory. The log then mentions too much shared data.</source>
        <translation>NVIDIA может выдать этот код и для исходного кода, если ядру нужно слишком много памяти __local. Тогда в журнале есть слова «too much shared data».</translation>
    </message>
    <message>
        <source>Use a path without spaces, since drivers handle quotes differently. Move such definitions into the source.</source>
        <translation>Используйте путь без пробелов: кавычки драйверы понимают по-разному. Такие определения перенесите в исходный код.</translation>
    </message>
    <message>
        <source>Compare it with the program&apos;s CL_PROGRAM_KERNEL_NAMES. Names are case-sensitive.</source>
        <translation>Сверьте его с CL_PROGRAM_KERNEL_NAMES программы. Регистр важен.</translation>
    </message>
    <message>
        <source>If the results are still wrong, note that a successful enqueue means only that the command was accepted. It may not have run yet, and it can still fail.</source>
        <translation>Если результаты всё же неверны, учтите: успешная постановка в очередь означает лишь, что команда принята. Она могла ещё не выполниться и может завершиться ошибкой.</translation>
    </message>
    <message>
        <source>Wait with clFinish and check its result too. Run the kernel with “clwb run --check” to find mistakes that raise no error.</source>
        <translation>Дождитесь завершения через clFinish и проверьте также его результат. Чтобы найти ошибки, о которых не сообщается, выполните ядро командой «clwb run --check».</translation>
    </message>
    <message>
        <source>On Linux, you lack permission to open /dev/dri/renderD128 or a node like it, so only root sees the GPU. AMD&apos;s ROCm driver needs /dev/kfd as well.</source>
        <translation>В Linux у вас нет прав на /dev/dri/renderD128 или подобный файл устройства, поэтому GPU видит только root. Драйверу AMD ROCm нужен ещё и /dev/kfd.</translation>
    </message>
    <message>
        <source>If it happens at start-up with plenty of memory free, the driver could not set up the device. Its library and its kernel driver may not match, or you may lack permission for a device node.</source>
        <translation>Если это происходит при старте и свободной памяти много, драйвер не смог инициализировать устройство. Возможно, его библиотека не соответствует драйверу в ядре ОС или у вас нет прав на файл устройства.</translation>
    </message>
</context>
<context>
    <name>Experiments</name>
    <message>
        <source>Image blur</source>
        <translation>Размытие изображения</translation>
    </message>
    <message>
        <source>Reads a picture through a sampler and writes it blurred.</source>
        <translation>Читает изображение через сэмплер и записывает его размытым.</translation>
    </message>
    <message>
        <source>Matrix multiply, naive</source>
        <translation>Умножение матриц, наивное</translation>
    </message>
    <message>
        <source>A work-item for each element, reading straight from global memory.</source>
        <translation>По рабочему элементу на ячейку, с чтением прямо из глобальной памяти.</translation>
    </message>
    <message>
        <source>Matrix multiply, tiled</source>
        <translation>Умножение матриц, по тайлам</translation>
    </message>
    <message>
        <source>The same product, with tiles of both matrices shared through local memory.</source>
        <translation>То же произведение, но тайлы обеих матриц лежат в общей локальной памяти.</translation>
    </message>
    <message>
        <source>N-body</source>
        <translation>Задача N тел</translation>
    </message>
    <message>
        <source>Structs by value and in buffers, and a step that repeats and swaps its buffers.</source>
        <translation>Структуры по значению и в буферах, а также шаг, который повторяется и меняет буферы местами.</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>Редукция</translation>
    </message>
    <message>
        <source>A sum in two steps that share a buffer, with local memory and barriers.</source>
        <translation>Сумма в два шага с общим буфером, локальной памятью и барьерами.</translation>
    </message>
    <message>
        <source>String search</source>
        <translation>Поиск строки</translation>
    </message>
    <message>
        <source>Finds a word in a million letters, with atomic functions.</source>
        <translation>Ищет слово среди миллиона букв с помощью атомарных функций.</translation>
    </message>
    <message>
        <source>Table lookup</source>
        <translation>Чтение таблицы</translation>
    </message>
    <message>
        <source>One table in constant, local and global memory.</source>
        <translation>Одна таблица в константной, локальной и глобальной памяти.</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Транспонирование</translation>
    </message>
    <message>
        <source>Vector add</source>
        <translation>Сложение векторов</translation>
    </message>
    <message>
        <source>The first kernel of every course. Moving its data takes longer than adding it.</source>
        <translation>Первое ядро любого курса. Передача данных занимает больше времени, чем их сложение.</translation>
    </message>
    <message>
        <source>Convolution, tunable</source>
        <translation>Свёртка, с подбором</translation>
    </message>
    <message>
        <source>Matrix multiply, tunable</source>
        <translation>Умножение матриц, с подбором</translation>
    </message>
    <message>
        <source>Reduction, tunable</source>
        <translation>Редукция, с подбором</translation>
    </message>
    <message>
        <source>LPCNet decoder</source>
        <translation>Декодер LPCNet</translation>
    </message>
    <message>
        <source>Peaks and probes</source>
        <translation>Пики и микротесты</translation>
    </message>
    <message>
        <source>RC5-72 key search</source>
        <translation>Поиск ключа RC5-72</translation>
    </message>
    <message>
        <source>Self-tests every core against the host&apos;s RC5, then times each on the same keys. An operation is one key.</source>
        <translation>Сверяет каждый вариант ядра с RC5 на хосте, затем замеряет их на одних и тех же ключах. Одна операция — один ключ.</translation>
    </message>
    <message>
        <source>Transposes a matrix through local memory, so that reads and writes both run along rows.</source>
        <translation>Транспонирует матрицу через локальную память, чтобы и чтение, и запись шли вдоль строк.</translation>
    </message>
    <message>
        <source>An image filter. The tuner chooses the group&apos;s shape, the pixels per work-item and the use of local memory.</source>
        <translation>Фильтр изображения. Подбираются форма группы, число пикселей на рабочий элемент и использование локальной памяти.</translation>
    </message>
    <message>
        <source>Uses register blocks, local memory tiles and vectors. The tuner chooses all their sizes.</source>
        <translation>Блоки в регистрах, тайлы в локальной памяти и векторы. Все их размеры подбираются.</translation>
    </message>
    <message>
        <source>A sum in two steps. The tuner chooses the number and size of the groups, the vector width and the read order.</source>
        <translation>Сумма в два шага. Подбираются число и размер групп, ширина вектора и порядок чтения.</translation>
    </message>
    <message>
        <source>Decodes a second of speech, and checks both networks, the sampling and the filter against a decoder in C++.</source>
        <translation>Декодирует секунду речи и сверяет обе сети, выбор отсчёта и фильтр с декодером на C++.</translation>
    </message>
    <message>
        <source>Runs every kernel behind Peak speeds on small, fixed sizes, and checks its results.</source>
        <translation>Выполняет все ядра страницы «Пиковые скорости» на малых фиксированных размерах и проверяет их результаты.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>Guard the index, and compare the buffer&apos;s size with the global size.</source>
        <translation>Добавьте проверку индекса и сравните размер буфера с глобальным размером.</translation>
    </message>
    <message>
        <source>Guard the index, or make the array larger.</source>
        <translation>Добавьте проверку индекса или увеличьте массив.</translation>
    </message>
    <message>
        <source>{buffer}[{first}] was written, but {buffer} has {size} elements.</source>
        <translation>Произошла запись в {buffer}[{first}], но длина {buffer} равна {size}.</translation>
    </message>
    <message>
        <source>{count} elements from {buffer}[{first}] to {buffer}[{last}] were written, but {buffer} has {size}.</source>
        <translation>Записаны элементы от {buffer}[{first}] до {buffer}[{last}] (всего {count}), но длина {buffer} равна {size}.</translation>
    </message>
    <message>
        <source>Within a group, put a barrier between the two. Between groups, use atomics or a second launch.</source>
        <translation>Внутри группы поставьте между ними барьер. Между группами используйте атомарные операции или второй запуск.</translation>
    </message>
    <message>
        <source>Let each element have one writer, or use atomics.</source>
        <translation>Пусть в каждую ячейку пишет один рабочий элемент, или используйте атомарные операции.</translation>
    </message>
    <message>
        <source>In group {group} of {kernel}, only {reached} of {size} work-items reach this barrier or copy. Times seen: {count}.</source>
        <translation>В группе {group} ядра {kernel} до этого барьера или копирования доходят не все рабочие элементы: {reached} из {size}. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} stores a value that comes from an uninitialised one. Times seen: {count}.</source>
        <translation>Рабочий элемент {item} ядра {kernel} записывает значение, полученное из неинициализированного. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Give the variable, or the __local memory, a value on every path before it is used.</source>
        <translation>Во всех ветвях присваивайте значение переменной или памяти __local до её использования.</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} branches on an uninitialised value. Times seen: {count}.</source>
        <translation>Рабочий элемент {item} ядра {kernel} выбирает ветвь по неинициализированному значению. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} uses an uninitialised index or pointer. Times seen: {count}.</source>
        <translation>Рабочий элемент {item} ядра {kernel} использует неинициализированный индекс или указатель. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} uses a pointer that is not aligned to its type. Times seen: {count}.</source>
        <translation>Рабочий элемент {item} ядра {kernel} использует указатель, не выровненный по своему типу. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Use vload and vstore, which need only the alignment of a component.</source>
        <translation>Используйте vload и vstore: им достаточно выравнивания по одной компоненте.</translation>
    </message>
    <message>
        <source>It looks for accesses out of bounds, races, uninitialised values and divergent barriers. Other inputs, and whether the result is right, are not covered.</source>
        <translation>Он ищет выходы за границы, гонки, неинициализированные значения и расхождения на барьерах. Другие входные данные и правильность результата не проверяются.</translation>
    </message>
    <message>
        <source>Make the buffers smaller.</source>
        <translation>Уменьшите буферы.</translation>
    </message>
    <message>
        <source>Look for an endless loop, give each work-item less to do, or raise the time limit.</source>
        <translation>Поищите бесконечный цикл, дайте каждому рабочему элементу меньше работы или увеличьте лимит времени.</translation>
    </message>
    <message>
        <source>Give bytes and operations in the experiment.</source>
        <translation>Укажите число байтов и операций в эксперименте.</translation>
    </message>
    <message>
        <source>Print from fewer work-items.</source>
        <translation>Печатайте из меньшего числа рабочих элементов.</translation>
    </message>
    <message>
        <source>The trace is cut off, so the last commands of the program are missing.</source>
        <translation>Трасса обрезана, поэтому последних команд программы в ней нет.</translation>
    </message>
    <message>
        <source>If the program crashes under the Intercept Layer, set CLI_FlushFiles=1.</source>
        <translation>Если программа падает под Intercept Layer, задайте CLI_FlushFiles=1.</translation>
    </message>
    <message>
        <source>Events that cannot be read were left out: {count}, the first on line {line}.</source>
        <translation>Пропущено нечитаемых событий: {count}, первое — в строке {line}.</translation>
    </message>
    <message>
        <source>Another process wrote over the beginning of the trace, so its first commands and builds may be missing.</source>
        <translation>Другой процесс перезаписал начало трассы, поэтому первых команд и сборок в ней может не быть.</translation>
    </message>
    <message>
        <source>Set CLI_AppendPid=1, which gives each process a folder of its own.</source>
        <translation>Задайте CLI_AppendPid=1: тогда у каждого процесса будет своя папка.</translation>
    </message>
    <message>
        <source>Commands with missing or impossible times were left out: {count}.</source>
        <translation>Пропущено команд с отсутствующим или невозможным временем: {count}.</translation>
    </message>
    <message>
        <source>Only the first {limit} commands of the trace were read.</source>
        <translation>Прочитаны только первые команды трассы: {limit}.</translation>
    </message>
    <message>
        <source>Record a shorter run to see all of it.</source>
        <translation>Чтобы увидеть всё, запишите прогон покороче.</translation>
    </message>
    <message>
        <source>The run in this trace ended as {status}.</source>
        <translation>Итог прогона в этой трассе: {status}.</translation>
    </message>
    <message>
        <source>Add -ccl to cliloader&apos;s options.</source>
        <translation>Добавьте -ccl к опциям cliloader.</translation>
    </message>
    <message>
        <source>The trace does not say when commands were queued and submitted. Each counts as queued at its enqueue call, or else at its start.</source>
        <translation>В трассе не указано, когда команды поставлены в очередь и отправлены устройству. Моментом постановки считается её вызов, а без него — начало выполнения.</translation>
    </message>
    <message>
        <source>Add -cds to cliloader&apos;s options.</source>
        <translation>Добавьте -cds к опциям cliloader.</translation>
    </message>
    <message>
        <source>The trace has no sizes of transfers or launches.</source>
        <translation>В трассе нет размеров передач и запусков.</translation>
    </message>
    <message>
        <source>Add -dv to cliloader&apos;s options.</source>
        <translation>Добавьте -dv к опциям cliloader.</translation>
    </message>
    <message>
        <source>The trace is arranged by kernel, so all its queues are shown as one.</source>
        <translation>Трасса сгруппирована по ядрам, поэтому все её очереди показаны как одна.</translation>
    </message>
    <message>
        <source>Leave -ckt out of cliloader&apos;s options.</source>
        <translation>Уберите -ckt из опций cliloader.</translation>
    </message>
    <message>
        <source>The capture does not say what {buffer} held after the launch, so it is not checked.</source>
        <translation>В снимке нет содержимого {buffer} после запуска, поэтому этот буфер не проверяется.</translation>
    </message>
    <message>
        <source>The program copies its buffers and uses one queue, whatever the experiment&apos;s memory mode and queues are.</source>
        <translation>Программа копирует буферы и использует одну очередь независимо от режима памяти и очередей эксперимента.</translation>
    </message>
    <message>
        <source>{kernel} is missing or gave a wrong result, so its time means nothing.</source>
        <translation>Ядро {kernel} отсутствует или дало неверный результат, поэтому его время ничего не значит.</translation>
    </message>
    <message>
        <source>If you have edited probes.cl, undo that. If not, suspect the driver.</source>
        <translation>Если вы меняли probes.cl, отмените правки. Если нет, вероятно, виноват драйвер.</translation>
    </message>
    <message>
        <source>The measurements could not be kept. {reason}</source>
        <translation>Не удалось сохранить замеры. {reason}</translation>
    </message>
    <message>
        <source>Each of these drivers works alone, but together they crash ({how}): {libraries}. {text}</source>
        <translation>По отдельности эти драйверы работают, а вместе падают ({how}): {libraries}. {text}</translation>
    </message>
    <message>
        <source>Each of these drivers works alone, but together they do not answer: {libraries}.</source>
        <translation>По отдельности эти драйверы работают, а вместе не отвечают: {libraries}.</translation>
    </message>
    <message>
        <source>These drivers work alone, but abort when they are loaded together: {libraries}. {text}</source>
        <translation>По отдельности эти драйверы работают, а при совместной загрузке аварийно завершаются: {libraries}. {text}</translation>
    </message>
    <message>
        <source>Both register the same option in an LLVM library that they share, and every OpenCL program aborts.</source>
        <translation>Оба регистрируют одну и ту же опцию в общей библиотеке LLVM, и любая программа OpenCL аварийно завершается.</translation>
    </message>
    <message>
        <source>With {libraries} together, ocl-icd 2.3.3 crashes ({how}). Each works alone.</source>
        <translation>При совместной загрузке {libraries} ocl-icd 2.3.3 падает ({how}). По отдельности они работают.</translation>
    </message>
    <message>
        <source>Update the loader. Until then switch its sorting off, or register one driver only.</source>
        <translation>Обновите загрузчик. А пока отключите в нём сортировку или зарегистрируйте только один драйвер.</translation>
    </message>
    <message>
        <source>This release sorts the platforms in a way that breaks recent drivers.</source>
        <translation>Эта версия сортирует платформы так, что новые драйверы ломаются.</translation>
    </message>
    <message>
        <source>The driver {library} loads, and offers no device.</source>
        <translation>Драйвер {library} загружается, но не предоставляет устройств.</translation>
    </message>
    <message>
        <source>If this machine has no hardware for it, nothing is wrong with the driver. Otherwise install one that matches the GPU.</source>
        <translation>Если в компьютере нет оборудования для него, с драйвером всё в порядке. Иначе установите драйвер, подходящий к GPU.</translation>
    </message>
    <message>
        <source>The GPU is absent, or too old or too new for this driver.</source>
        <translation>GPU отсутствует либо слишком стар или слишком нов для этого драйвера.</translation>
    </message>
    <message>
        <source>The driver {library} loads and offers no device, although the machine has a GPU of its vendor.</source>
        <translation>Драйвер {library} загружается, но не предоставляет устройств, хотя в компьютере есть GPU этого производителя.</translation>
    </message>
    <message>
        <source>Install the release of the driver that supports this GPU, and check that its kernel driver is loaded.</source>
        <translation>Установите версию драйвера с поддержкой этого GPU и убедитесь, что его модуль ядра ОС загружен.</translation>
    </message>
    <message>
        <source>The GPU is too old or too new for this driver, or is not passed into this container.</source>
        <translation>GPU слишком стар или слишком нов для этого драйвера либо не проброшен в контейнер.</translation>
    </message>
    <message>
        <source>The driver {library} loads, but clGetDeviceIDs returns {name} ({code}).</source>
        <translation>Драйвер {library} загружается, но clGetDeviceIDs возвращает {name} ({code}).</translation>
    </message>
    <message>
        <source>Close other programs that use the device, and try again. Then update its driver.</source>
        <translation>Закройте другие программы, использующие устройство, и повторите. Затем обновите его драйвер.</translation>
    </message>
    <message>
        <source>The device is listed, but cannot run even the smallest kernel.</source>
        <translation>Устройство есть в списке, но не может выполнить даже простейшее ядро.</translation>
    </message>
    <message>
        <source>{device} ran a small kernel and gave the wrong result.</source>
        <translation>Устройство {device} выполнило небольшое ядро с неверным результатом.</translation>
    </message>
    <message>
        <source>Update its driver, and undo any overclocking.</source>
        <translation>Обновите его драйвер и отключите разгон.</translation>
    </message>
    <message>
        <source>No result from this device can be trusted.</source>
        <translation>Результатам этого устройства нельзя доверять.</translation>
    </message>
    <message>
        <source>PoCL offers no device, and its cache folder {cache} cannot be made.</source>
        <translation>PoCL не предоставляет устройств, а его папку кэша {cache} не удаётся создать.</translation>
    </message>
    <message>
        <source>Give it a folder that you can write to.</source>
        <translation>Укажите ему папку, доступную вам для записи.</translation>
    </message>
    <message>
        <source>PoCL cannot build, and its cache folder {cache} cannot be written to.</source>
        <translation>PoCL не может собирать программы, а его папка кэша {cache} недоступна для записи.</translation>
    </message>
    <message>
        <source>Even valid source gives -11, with nothing in the log.</source>
        <translation>Даже правильный код даёт -11 при пустом журнале.</translation>
    </message>
    <message>
        <source>PoCL offers no device, and POCL_DEVICES is “{value}”.</source>
        <translation>PoCL не предоставляет устройств, а POCL_DEVICES имеет значение «{value}».</translation>
    </message>
    <message>
        <source>Unset it.</source>
        <translation>Удалите эту переменную.</translation>
    </message>
    <message>
        <source>The variable lists the devices that PoCL may offer. Their names differ between releases: pthread up to 3.1, and cpu since.</source>
        <translation>Переменная перечисляет устройства, разрешённые PoCL. Их имена зависят от версии: до 3.1 включительно — pthread, позже — cpu.</translation>
    </message>
    <message>
        <source>PoCL offers no device, and there is no pocl/libpocl-devices-*.so in {folder}.</source>
        <translation>PoCL не предоставляет устройств, а в {folder} нет pocl/libpocl-devices-*.so.</translation>
    </message>
    <message>
        <source>The library was copied without the plug-ins that hold its devices.</source>
        <translation>Библиотеку скопировали без модулей, в которых реализованы её устройства.</translation>
    </message>
    <message>
        <source>PoCL builds a kernel, but cannot link it at its first launch.</source>
        <translation>PoCL собирает ядро, но не может скомпоновать его при первом запуске.</translation>
    </message>
    <message>
        <source>Install binutils, and keep ld on the PATH.</source>
        <translation>Установите binutils; ld должен быть доступен через PATH.</translation>
    </message>
    <message>
        <source>PoCL runs the system&apos;s linker, and aborts the program if there is none.</source>
        <translation>PoCL вызывает системный компоновщик, а если его нет, аварийно завершает программу.</translation>
    </message>
    <message>
        <source>Mesa&apos;s Rusticl offers no device, and RUSTICL_ENABLE does not name this machine&apos;s driver.</source>
        <translation>Rusticl из Mesa не предоставляет устройств, а в RUSTICL_ENABLE не указан драйвер этого компьютера.</translation>
    </message>
    <message>
        <source>{library} cannot find libclc.</source>
        <translation>{library} не может найти libclc.</translation>
    </message>
    <message>
        <source>Install or update libclc.</source>
        <translation>Установите или обновите libclc.</translation>
    </message>
    <message>
        <source>Mesa takes OpenCL&apos;s built-in functions from that library, and can build nothing without it.</source>
        <translation>Mesa берёт из этой библиотеки встроенные функции OpenCL и без неё ничего не соберёт.</translation>
    </message>
    <message>
        <source>The driver cannot reach the GPU, which only root sees.</source>
        <translation>У драйвера нет доступа к GPU: его видит только root.</translation>
    </message>
    <message>
        <source>The machine has a GPU for {library}, but there is no {node}.</source>
        <translation>В компьютере есть GPU для {library}, но нет {node}.</translation>
    </message>
    <message>
        <source>Load the GPU&apos;s kernel driver. For a container, pass the folder in: --device /dev/dri.</source>
        <translation>Загрузите драйвер GPU в ядро ОС. В контейнер пробросьте папку: --device /dev/dri.</translation>
    </message>
    <message>
        <source>The driver cannot reach the GPU.</source>
        <translation>У драйвера нет доступа к GPU.</translation>
    </message>
    <message>
        <source>The machine has an AMD GPU, but there is no {node}.</source>
        <translation>В компьютере есть GPU AMD, но нет {node}.</translation>
    </message>
    <message>
        <source>Load amdgpu. For a container, pass both nodes in: --device /dev/kfd --device /dev/dri.</source>
        <translation>Загрузите amdgpu. В контейнер пробросьте оба устройства: --device /dev/kfd --device /dev/dri.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s kernel module is version {module}, and its library is version {version}.</source>
        <translation>Версия модуля ядра ОС NVIDIA — {module}, а библиотеки — {version}.</translation>
    </message>
    <message>
        <source>Restart the computer. If they still differ, install one version of the driver again.</source>
        <translation>Перезагрузите компьютер. Если версии всё равно разные, переустановите драйвер, оставив одну.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver offers no device, and there is no /dev/nvidia-uvm.</source>
        <translation>Драйвер NVIDIA не предоставляет устройств, а файла /dev/nvidia-uvm нет.</translation>
    </message>
    <message>
        <source>Install nvidia-modprobe, which lets any user load the module, or load nvidia_uvm at boot.</source>
        <translation>Установите nvidia-modprobe, чтобы модуль мог загрузить любой пользователь, или загружайте nvidia_uvm при старте системы.</translation>
    </message>
    <message>
        <source>OpenCL needs that module and only root can load it, so programs may work once one has run under sudo.</source>
        <translation>Этот модуль нужен OpenCL, а загрузить его может только root, поэтому программы могут заработать после одного запуска через sudo.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver offers no device, although its versions and nodes are right. The machine has been asleep.</source>
        <translation>Драйвер NVIDIA не предоставляет устройств, хотя версии и файлы устройств в порядке. Компьютер был в спящем режиме.</translation>
    </message>
    <message>
        <source>End all programs that use the GPU and load nvidia_uvm again, or restart the computer.</source>
        <translation>Завершите все программы, использующие GPU, и заново загрузите nvidia_uvm или перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>That module&apos;s state often does not survive sleep.</source>
        <translation>После спящего режима этот модуль часто перестаёт работать.</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES is “{value}”, and hides NVIDIA GPUs.</source>
        <translation>CUDA_VISIBLE_DEVICES имеет значение «{value}» и скрывает GPU NVIDIA.</translation>
    </message>
    <message>
        <source>Unset it, unless a job scheduler has set it to give you your share.</source>
        <translation>Удалите эту переменную, если только её не задал планировщик заданий, выделяя вам ресурсы.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s OpenCL obeys this variable too. An empty value hides every GPU.</source>
        <translation>OpenCL от NVIDIA тоже учитывает эту переменную. Пустое значение скрывает все GPU.</translation>
    </message>
    <message>
        <source>This is the Windows Subsystem for Linux, and no GPU offers OpenCL.</source>
        <translation>Это подсистема Windows для Linux (WSL), и ни один GPU не предоставляет OpenCL.</translation>
    </message>
    <message>
        <source>Use PoCL, Intel&apos;s runtime for an Intel GPU, or the Windows build of your program.</source>
        <translation>Используйте PoCL, среду выполнения Intel для GPU Intel или сборку вашей программы для Windows.</translation>
    </message>
    <message>
        <source>NVIDIA offers CUDA there, but no OpenCL.</source>
        <translation>NVIDIA поддерживает там CUDA, но не OpenCL.</translation>
    </message>
    <message>
        <source>{library} is installed and offers {device}, but no .icd file names it.</source>
        <translation>Библиотека {library} установлена и предоставляет {device}, но не указана ни в одном файле .icd.</translation>
    </message>
    <message>
        <source>Register it.</source>
        <translation>Зарегистрируйте её.</translation>
    </message>
    <message>
        <source>Packages of Arm&apos;s library often leave the registration out.</source>
        <translation>В пакетах с библиотекой Arm регистрация часто пропущена.</translation>
    </message>
    <message>
        <source>Arm&apos;s library cannot reach the GPU.</source>
        <translation>У библиотеки Arm нет доступа к GPU.</translation>
    </message>
    <message>
        <source>{library} is installed, but there is no {node}.</source>
        <translation>Библиотека {library} установлена, но нет {node}.</translation>
    </message>
    <message>
        <source>Use a kernel with Arm&apos;s Mali driver. For a container, pass the node in.</source>
        <translation>Используйте ядро ОС с драйвером Mali от Arm. В контейнер пробросьте файл устройства.</translation>
    </message>
    <message>
        <source>{library} offers no device, and /lib/firmware has no mali_csffw.bin.</source>
        <translation>{library} не предоставляет устройств, а в /lib/firmware нет mali_csffw.bin.</translation>
    </message>
    <message>
        <source>Install the firmware of the same release as the library.</source>
        <translation>Установите прошивку той же версии, что и библиотека.</translation>
    </message>
    <message>
        <source>The Mali G610 does not start without it.</source>
        <translation>Без неё Mali G610 не запускается.</translation>
    </message>
    <message>
        <source>{library} can reach the GPU, and still offers no device.</source>
        <translation>{library} имеет доступ к GPU, но всё равно не предоставляет устройств.</translation>
    </message>
    <message>
        <source>Install the library that your board&apos;s vendor gives for this kernel.</source>
        <translation>Установите библиотеку, которую производитель платы выпускает для этого ядра ОС.</translation>
    </message>
    <message>
        <source>{library} is installed, but the GPU is driven by {module}.</source>
        <translation>Библиотека {library} установлена, но GPU управляет {module}.</translation>
    </message>
    <message>
        <source>Use the vendor&apos;s kernel with Arm&apos;s library, or Mesa&apos;s Rusticl with this one.</source>
        <translation>Используйте ядро ОС от производителя с библиотекой Arm или нынешнее ядро ОС с Rusticl из Mesa.</translation>
    </message>
    <message>
        <source>Arm&apos;s library works only with Arm&apos;s own kernel driver.</source>
        <translation>Библиотека Arm работает только с собственным драйвером Arm в ядре ОС.</translation>
    </message>
    <message>
        <source>Intel&apos;s CPU runtime offers no device, and this processor does not show SSE {flag}.</source>
        <translation>Среда выполнения Intel для CPU не предоставляет устройств, а процессор не сообщает о поддержке SSE {flag}.</translation>
    </message>
    <message>
        <source>In a virtual machine, pass the host&apos;s processor type through. Otherwise use PoCL.</source>
        <translation>В виртуальной машине пробросьте тип физического процессора. В остальных случаях используйте PoCL.</translation>
    </message>
    <message>
        <source>Old releases of the runtime need SSE 4.1, and current ones SSE 4.2.</source>
        <translation>Старым версиям среды нужен SSE 4.1, а нынешним — SSE 4.2.</translation>
    </message>
    <message>
        <source>The OpenCL loader, libOpenCL.so.1, cannot be opened: {reason}</source>
        <translation>Не удаётся открыть загрузчик OpenCL, libOpenCL.so.1: {reason}</translation>
    </message>
    <message>
        <source>Install your distribution&apos;s loader.</source>
        <translation>Установите загрузчик из вашего дистрибутива.</translation>
    </message>
    <message>
        <source>Every OpenCL program goes through the loader, and none will start without it.</source>
        <translation>Все программы OpenCL работают через загрузчик и без него не запустятся.</translation>
    </message>
    <message>
        <source>Programs get the loader {loader}, not the system&apos;s {system}.</source>
        <translation>Программы получают загрузчик {loader}, а не системный {system}.</translation>
    </message>
    <message>
        <source>Programs get the loader {loader}, which lacks OpenCL 2.0, and not the system&apos;s {system}.</source>
        <translation>Программы получают загрузчик {loader} без OpenCL 2.0, а не системный {system}.</translation>
    </message>
    <message>
        <source>Put the system&apos;s loader first.</source>
        <translation>Поставьте системный загрузчик первым в путях поиска.</translation>
    </message>
    <message>
        <source>Programs built against a newer loader stop with “version OPENCL_2.0 not found”.</source>
        <translation>Программы, собранные с более новым загрузчиком, завершаются с ошибкой «version OPENCL_2.0 not found».</translation>
    </message>
    <message>
        <source>The loader {loader} reads {vendors}, and so misses the drivers in {system}: {devices}.</source>
        <translation>Загрузчик {loader} читает {vendors} и поэтому не видит драйверы в {system}: {devices}.</translation>
    </message>
    <message>
        <source>A loader from conda, or from another private installation, has a folder of its own. Programs that use it lack devices that clinfo shows.</source>
        <translation>У загрузчика из conda или другой отдельной установки своя папка. Использующие его программы не видят устройств, которые показывает clinfo.</translation>
    </message>
    <message>
        <source>{variable} makes the loader read “{vendors}”, which hides the drivers in {system}: {devices}.</source>
        <translation>Из-за {variable} загрузчик читает «{vendors}» и не видит драйверы в {system}: {devices}.</translation>
    </message>
    <message>
        <source>Unset it, or link the system&apos;s .icd files into that folder.</source>
        <translation>Удалите эту переменную или создайте в той папке ссылки на системные файлы .icd.</translation>
    </message>
    <message>
        <source>The variable replaces the system&apos;s folder; it does not add to it.</source>
        <translation>Переменная заменяет системную папку, а не дополняет её.</translation>
    </message>
    <message>
        <source>OCL_ICD_FILENAMES names {library}, but this loader is ocl-icd, which does not read that variable.</source>
        <translation>В OCL_ICD_FILENAMES указано {library}, но здесь загрузчик ocl-icd, который эту переменную не читает.</translation>
    </message>
    <message>
        <source>Register the driver with an .icd file, which both loaders read.</source>
        <translation>Зарегистрируйте драйвер файлом .icd: его читают оба загрузчика.</translation>
    </message>
    <message>
        <source>Only programs that use Khronos&apos; loader see this driver.</source>
        <translation>Этот драйвер видят только программы с загрузчиком Khronos.</translation>
    </message>
    <message>
        <source>The loader has no default platform. Programs that pass a null platform get -32 or crash.</source>
        <translation>У загрузчика нет платформы по умолчанию. Программы, передающие нулевую платформу, получают -32 или падают.</translation>
    </message>
    <message>
        <source>No driver is registered: there is no .icd file in “{vendors}”.</source>
        <translation>Ни один драйвер не зарегистрирован: в «{vendors}» нет файлов .icd.</translation>
    </message>
    <message>
        <source>Install or register your GPU&apos;s OpenCL driver, or PoCL to run on the CPU.</source>
        <translation>Установите или зарегистрируйте драйвер OpenCL для вашего GPU либо PoCL для работы на CPU.</translation>
    </message>
    <message>
        <source>Register it. In a container, a newer container toolkit may do that by itself.</source>
        <translation>Зарегистрируйте её. В контейнере это может сделать сама новая версия Container Toolkit.</translation>
    </message>
    <message>
        <source>The loader finds drivers only through .icd files, so programs do not see this one.</source>
        <translation>Загрузчик находит драйверы только по файлам .icd, поэтому этот драйвер программам не виден.</translation>
    </message>
    <message>
        <source>{source} names the driver {library}, but the loader does not read it.</source>
        <translation>В {source} указан драйвер {library}, но загрузчик этот файл не читает.</translation>
    </message>
    <message>
        <source>Register the driver under a name and in a place that the loader reads.</source>
        <translation>Зарегистрируйте драйвер под таким именем и в таком месте, которые читает загрузчик.</translation>
    </message>
    <message>
        <source>{source} cannot be read: {reason}.</source>
        <translation>Не удаётся прочитать {source}: {reason}.</translation>
    </message>
    <message>
        <source>{source} is a link to {target}, which does not exist.</source>
        <translation>{source} — ссылка на несуществующий файл {target}.</translation>
    </message>
    <message>
        <source>Install that driver again, or remove the link.</source>
        <translation>Переустановите этот драйвер или удалите ссылку.</translation>
    </message>
    <message>
        <source>{source} names no library.</source>
        <translation>В {source} не указана библиотека.</translation>
    </message>
    <message>
        <source>This loader skips it. Programs that use Khronos&apos; loader hang on it.</source>
        <translation>Этот загрузчик его пропускает. Программы с загрузчиком Khronos на нём зависают.</translation>
    </message>
    <message>
        <source>The loader reads {source} as “{read}”, where {library} was meant.</source>
        <translation>Загрузчик читает {source} как «{read}», хотя имелось в виду {library}.</translation>
    </message>
    <message>
        <source>{source} and {other} name the same driver, {library}.</source>
        <translation>В {source} и {other} указан один и тот же драйвер, {library}.</translation>
    </message>
    <message>
        <source>Keep one of the two.</source>
        <translation>Оставьте одну из двух записей.</translation>
    </message>
    <message>
        <source>This loader lists its platform and devices twice.</source>
        <translation>Этот загрузчик показывает его платформу и устройства дважды.</translation>
    </message>
    <message>
        <source>{source} names {library}, which does not exist on the linker&apos;s path.</source>
        <translation>В {source} указана библиотека {library}, которой нет в путях поиска библиотек.</translation>
    </message>
    <message>
        <source>The driver {library} needs {dependency}, which cannot be found.</source>
        <translation>Драйверу {library} нужен файл {dependency}, который не найден.</translation>
    </message>
    <message>
        <source>Find the package that has this file, and install it.</source>
        <translation>Найдите пакет с этим файлом и установите его.</translation>
    </message>
    <message>
        <source>The driver {library} needs {symbol}, which none of its libraries has.</source>
        <translation>Драйверу {library} нужен символ {symbol}, которого нет ни в одной из его библиотек.</translation>
    </message>
    <message>
        <source>Install the driver and its libraries again, as one set.</source>
        <translation>Переустановите драйвер и его библиотеки одним комплектом.</translation>
    </message>
    <message>
        <source>They are from different releases. Khronos&apos; loader skips such a driver. With ocl-icd a program ends with “symbol lookup error” once the driver calls it.</source>
        <translation>Они из разных версий. Загрузчик Khronos такой драйвер пропускает. С ocl-icd программа завершается с ошибкой «symbol lookup error», как только драйвер обратится к этому символу.</translation>
    </message>
    <message>
        <source>{source} names {library}, which is built for {theirs}. This program is for {ours}.</source>
        <translation>В {source} указана библиотека {library}, собранная для {theirs}. Эта программа собрана для {ours}.</translation>
    </message>
    <message>
        <source>A program can load only drivers of its own architecture, and skips the others.</source>
        <translation>Программа загружает драйверы только своей архитектуры, а остальные пропускает.</translation>
    </message>
    <message>
        <source>{source} names {library}, which loads but is not an OpenCL driver.</source>
        <translation>В {source} указана библиотека {library}: она загружается, но это не драйвер OpenCL.</translation>
    </message>
    <message>
        <source>It has no clIcdGetPlatformIDsKHR, so the loader skips it.</source>
        <translation>В ней нет clIcdGetPlatformIDsKHR, поэтому загрузчик её пропускает.</translation>
    </message>
    <message>
        <source>{source} names {library}, which is the loader itself.</source>
        <translation>В {source} указана библиотека {library}, а это сам загрузчик.</translation>
    </message>
    <message>
        <source>Khronos&apos; loader then waits for itself, and programs hang at their first call.</source>
        <translation>Загрузчик Khronos тогда ждёт сам себя, и программы зависают на первом вызове.</translation>
    </message>
    <message>
        <source>{source} names {library}, which cannot be loaded: {reason}</source>
        <translation>В {source} указана библиотека {library}, которую не удаётся загрузить: {reason}</translation>
    </message>
    <message>
        <source>Install the driver again.</source>
        <translation>Переустановите драйвер.</translation>
    </message>
    <message>
        <source>{library} answers when it is loaded alone, but the loader does not list its platform.</source>
        <translation>Библиотека {library} отвечает, если загрузить её отдельно, но загрузчик не показывает её платформу.</translation>
    </message>
    <message>
        <source>Update the driver, or name the vendor&apos;s ICD library in {source}.</source>
        <translation>Обновите драйвер или укажите в {source} библиотеку ICD производителя.</translation>
    </message>
    <message>
        <source>A loader takes only drivers with an ICD suffix, and ocl-icd also wants cl_khr_icd among their extensions.</source>
        <translation>Загрузчик принимает только драйверы с суффиксом ICD, а ocl-icd требует ещё и cl_khr_icd в списке расширений.</translation>
    </message>
    <message>
        <source>Windows has no OpenCL.dll.</source>
        <translation>В Windows нет OpenCL.dll.</translation>
    </message>
    <message>
        <source>Install your GPU&apos;s driver from its vendor, or Intel&apos;s CPU Runtime for OpenCL. Never take the DLL from a download site.</source>
        <translation>Установите драйвер GPU от производителя или Intel CPU Runtime for OpenCL. Никогда не берите DLL со сторонних сайтов.</translation>
    </message>
    <message>
        <source>Neither a display adapter nor the registry names an OpenCL driver.</source>
        <translation>Драйвер OpenCL не указан ни у видеоадаптеров, ни в реестре.</translation>
    </message>
    <message>
        <source>Install your GPU&apos;s driver from its vendor, or Intel&apos;s CPU Runtime for OpenCL.</source>
        <translation>Установите драйвер GPU от производителя или Intel CPU Runtime for OpenCL.</translation>
    </message>
    <message>
        <source>Windows&apos; basic display driver and most virtual machines have no OpenCL, so programs get -1001.</source>
        <translation>В базовом видеодрайвере Windows и большинстве виртуальных машин нет OpenCL, поэтому программы получают -1001.</translation>
    </message>
    <message>
        <source>The registry&apos;s Vendors key has {value}, but its data is not the DWORD 0.</source>
        <translation>В разделе реестра Vendors есть параметр {value}, но его значение — не DWORD 0.</translation>
    </message>
    <message>
        <source>Make it the DWORD 0, in a terminal that runs as administrator.</source>
        <translation>Задайте ему значение DWORD 0 в терминале, запущенном от имени администратора.</translation>
    </message>
    <message>
        <source>The loader skips every other value, so this driver is switched off.</source>
        <translation>Параметры с другими значениями загрузчик пропускает, поэтому этот драйвер отключён.</translation>
    </message>
    <message>
        <source>The value “{value}” in the registry&apos;s Vendors key holds more than four bytes. Values after it: {hidden}.</source>
        <translation>Параметр «{value}» в разделе реестра Vendors занимает больше четырёх байт. Параметров после него: {hidden}.</translation>
    </message>
    <message>
        <source>Delete it, in a terminal that runs as administrator. A driver&apos;s entry has the DLL as its name and the DWORD 0 as its data.</source>
        <translation>Удалите его в терминале, запущенном от имени администратора. В записи драйвера имя параметра — это DLL, а значение — DWORD 0.</translation>
    </message>
    <message>
        <source>The loader stops reading at this value, and misses all later drivers.</source>
        <translation>На этом параметре загрузчик прекращает чтение и не видит следующих драйверов.</translation>
    </message>
    <message>
        <source>{library}, named by {source}, cannot be loaded (error {code}).</source>
        <translation>Не удаётся загрузить библиотеку {library}, указанную в {source} (ошибка {code}).</translation>
    </message>
    <message>
        <source>Remove the entry, and install the driver again.</source>
        <translation>Удалите запись и переустановите драйвер.</translation>
    </message>
    <message>
        <source>The DLL or one that it needs is missing, as when an update has replaced the driver&apos;s folder.</source>
        <translation>Нет этой DLL или одной из нужных ей; так бывает, когда обновление заменило папку драйвера.</translation>
    </message>
    <message>
        <source>32-bit drivers belong under WOW6432Node, and 64-bit ones outside it.</source>
        <translation>32-разрядные драйверы регистрируются в WOW6432Node, а 64-разрядные — вне этого раздела.</translation>
    </message>
    <message>
        <source>{adapter} names no OpenCL driver.</source>
        <translation>У адаптера {adapter} не указан драйвер OpenCL.</translation>
    </message>
    <message>
        <source>Install the vendor&apos;s full driver package. Do not add a Vendors entry by hand: the next update would leave it stale.</source>
        <translation>Установите полный пакет драйверов производителя. Не добавляйте запись в Vendors вручную: после обновления она устареет.</translation>
    </message>
    <message>
        <source>{driver} is registered for {theirs}-bit programs only, and this one is {ours}-bit.</source>
        <translation>Драйвер {driver} зарегистрирован только для {theirs}-разрядных программ, а эта — {ours}-разрядная.</translation>
    </message>
    <message>
        <source>Use a {theirs}-bit build of the program, or install the driver for both.</source>
        <translation>Используйте {theirs}-разрядную сборку программы или установите драйвер для обеих разрядностей.</translation>
    </message>
    <message>
        <source>{adapter} is waiting for a restart.</source>
        <translation>Адаптер {adapter} ожидает перезагрузки.</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>Перезагрузите компьютер.</translation>
    </message>
    <message>
        <source>This program runs as administrator, and OCL_ICD_FILENAMES is “{value}”.</source>
        <translation>Программа запущена от имени администратора, а OCL_ICD_FILENAMES имеет значение «{value}».</translation>
    </message>
    <message>
        <source>Run programs as an ordinary user, or register that driver.</source>
        <translation>Запускайте программы от обычного пользователя или зарегистрируйте этот драйвер.</translation>
    </message>
    <message>
        <source>The loader in use is {loader}, beside the program, and not Windows&apos; own.</source>
        <translation>Используется загрузчик {loader}, лежащий рядом с программой, а не загрузчик Windows.</translation>
    </message>
    <message>
        <source>Remove that copy.</source>
        <translation>Удалите эту копию.</translation>
    </message>
    <message>
        <source>The loader {loader} dates from {date}.</source>
        <translation>Дата загрузчика {loader}: {date}.</translation>
    </message>
    <message>
        <source>Update the GPU&apos;s driver, which brings a new loader.</source>
        <translation>Обновите драйвер GPU: с ним установится новый загрузчик.</translation>
    </message>
    <message>
        <source>Loaders from before October 2017 read only the Vendors key, which current drivers do not use.</source>
        <translation>Загрузчики, выпущенные до октября 2017 года, читают только раздел Vendors, который современные драйверы не используют.</translation>
    </message>
    <message>
        <source>{adapter} names the driver {current}, and the Vendors key names another copy, {value}.</source>
        <translation>У адаптера {adapter} указан драйвер {current}, а в разделе Vendors — другая копия, {value}.</translation>
    </message>
    <message>
        <source>Delete the Vendors entry, in a terminal that runs as administrator.</source>
        <translation>Удалите запись из Vendors в терминале, запущенном от имени администратора.</translation>
    </message>
    <message>
        <source>An old entry has survived an update. The GPU appears twice, and the two copies can crash together.</source>
        <translation>После обновления осталась старая запись. GPU виден дважды, а две копии вместе могут вызвать сбой.</translation>
    </message>
    <message>
        <source>Microsoft&apos;s OpenCL compatibility pack is installed.</source>
        <translation>Установлен пакет совместимости OpenCL от Microsoft.</translation>
    </message>
    <message>
        <source>Prefer the vendor&apos;s own platform. If programs crash, update or remove the pack.</source>
        <translation>Выбирайте платформу самого производителя. Если программы падают, обновите или удалите пакет.</translation>
    </message>
    <message>
        <source>It adds devices that run OpenCL over Direct3D 12, one of them in software.</source>
        <translation>Он добавляет устройства, выполняющие OpenCL поверх Direct3D 12; одно из них программное.</translation>
    </message>
    <message>
        <source>This is a remote desktop, and no GPU offers OpenCL.</source>
        <translation>Это удалённый рабочий стол, и ни один GPU не предоставляет OpenCL.</translation>
    </message>
    <message>
        <source>Update Windows and the GPU&apos;s driver, or try at the console or over VNC.</source>
        <translation>Обновите Windows и драйвер GPU либо попробуйте за самим компьютером или через VNC.</translation>
    </message>
    <message>
        <source>Older systems give a remote desktop a virtual adapter in place of the GPU.</source>
        <translation>Старые системы дают удалённому рабочему столу виртуальный адаптер вместо GPU.</translation>
    </message>
    <message>
        <source>Windows resets a GPU whose kernel runs for more than {seconds} s.</source>
        <translation>Windows сбрасывает GPU, если ядро выполняется дольше {seconds} с.</translation>
    </message>
    <message>
        <source>Keep each launch well below that. Microsoft reserves the TdrDelay and TdrLevel keys for testing.</source>
        <translation>Делайте каждый запуск заметно короче. Параметры TdrDelay и TdrLevel Microsoft предназначает только для тестирования.</translation>
    </message>
    <message>
        <source>The screen blinks, and the program gets -5 or -36.</source>
        <translation>Экран мигает, а программа получает -5 или -36.</translation>
    </message>
    <message>
        <source>GPUs are on several platforms: {platforms}.</source>
        <translation>GPU есть на нескольких платформах: {platforms}.</translation>
    </message>
    <message>
        <source>In your own programs, search every platform for a device.</source>
        <translation>В своих программах ищите устройство на всех платформах.</translation>
    </message>
    <message>
        <source>A program that takes the first platform gets {first}, which may be the slower GPU.</source>
        <translation>Программа, берущая первую платформу, получит {first}, а этот GPU может оказаться медленнее.</translation>
    </message>
    <message>
        <source>PoCL offers no device, and the path of its cache has letters outside ASCII.</source>
        <translation>PoCL не предоставляет устройств, а в пути к его кэшу есть символы не из ASCII.</translation>
    </message>
    <message>
        <source>This device does not have the mode {mode}.</source>
        <translation>У этого устройства нет режима {mode}.</translation>
    </message>
    <message>
        <source>Choose one of: {modes}.</source>
        <translation>Выберите из списка: {modes}.</translation>
    </message>
    <message>
        <source>There is no second device to share the launch with.</source>
        <translation>Нет второго устройства, с которым можно разделить запуск.</translation>
    </message>
    <message>
        <source>Use sub-devices or two queues.</source>
        <translation>Используйте подустройства или две очереди.</translation>
    </message>
    <message>
        <source>Use one queue for this experiment.</source>
        <translation>Используйте для этого эксперимента одну очередь.</translation>
    </message>
    <message>
        <source>Use the memory mode copy or pinned. Most GPUs overlap only pinned copies.</source>
        <translation>Используйте режим памяти copy или pinned. Большинство GPU совмещает с вычислениями только копирование закреплённой памяти.</translation>
    </message>
    <message>
        <source>Use it only as {name}[i] or {name}[y * width + x], with i, x and y straight from get_global_id. Declare it const if it is only read.</source>
        <translation>Обращайтесь к нему только как {name}[i] или {name}[y * width + x], где i, x и y взяты прямо из get_global_id. Если он только читается, объявите его const.</translation>
    </message>
    <message>
        <source>Its work-items use each other&apos;s elements, or ask for the size or the groups of the launch. Use one queue.</source>
        <translation>Рабочие элементы используют данные друг друга либо запрашивают размер или группы запуска. Используйте одну очередь.</translation>
    </message>
    <message>
        <source>The comparison with the baseline did not finish: {text}</source>
        <translation>Сравнение с базой не завершилось: {text}</translation>
    </message>
    <message>
        <source>Round trips limit this run: {launches} launches of {each:time} each, with {transfers} transfers between them. For {idle} % of the time nothing runs.</source>
        <translation>Прогон ограничен обменами с хостом: запусков — {launches}, по {each:time} каждый, передач между ними — {transfers}. {idle} % времени ничего не выполняется.</translation>
    </message>
    <message>
        <source>Keep the data on the device and move the whole loop there. A faster GPU would not help, as each wait costs more than the kernel.</source>
        <translation>Держите данные на устройстве и перенесите туда весь цикл. Более быстрый GPU не поможет: каждое ожидание обходится дороже ядра.</translation>
    </message>
    <message>
        <source>Transfers limit this run: {share} % of its time. Moving {bytes:bytes} takes {moving:time}, and the kernels {kernel:time}.</source>
        <translation>Прогон ограничен передачей данных: {share} % времени. Передача {bytes:bytes} занимает {moving:time}, а ядра — {kernel:time}.</translation>
    </message>
    <message>
        <source>Do more with the data while it is on the device, or move less. Pinned or mapped memory may make the transfers cheaper.</source>
        <translation>Делайте с данными больше, пока они на устройстве, или передавайте меньше. Закреплённая или отображённая память может ускорить передачу.</translation>
    </message>
    <message>
        <source>Too few work-items: {kernel} has {items}, and this device needs about {wanted} to be busy.</source>
        <translation>Мало рабочих элементов: у {kernel} их {items}, а чтобы загрузить это устройство, нужно примерно {wanted}.</translation>
    </message>
    <message>
        <source>Make the groups smaller.</source>
        <translation>Уменьшите группы.</translation>
    </message>
    <message>
        <source>A poor group size: {kernel} has groups of {size}, and the device works in sets of {multiple}, so at most {used} % of its lanes are used.</source>
        <translation>Неудачный размер группы: у {kernel} он равен {size}, а устройство выполняет рабочие элементы пачками по {multiple}, поэтому занято не более {used} % его SIMD-линий.</translation>
    </message>
    <message>
        <source>Arithmetic limits the kernel: it does {operationRate:prefixed}op/s, {arithmetic} % of the measured peak of {operationPeak:prefixed}op/s.</source>
        <translation>Ядро ограничено вычислениями: оно выполняет {operationRate:prefixed}оп/с, то есть {arithmetic} % от измеренного пика {operationPeak:prefixed}оп/с.</translation>
    </message>
    <message>
        <source>The times are noisy: ±{spread} % over {repeats} repeats, from {least:time} to {most:time}.</source>
        <translation>Большой разброс времени: ±{spread} %, от {least:time} до {most:time} (повторов: {repeats}).</translation>
    </message>
    <message>
        <source>Close other programs, and use more repeats or a larger size before you trust a difference.</source>
        <translation>Прежде чем доверять разнице, закройте другие программы и увеличьте число повторов или размер.</translation>
    </message>
    <message>
        <source>{kernel} seems to read an element of {array} that another work-item writes, with no barrier between.</source>
        <translation>Похоже, {kernel} читает ячейку {array}, в которую пишет другой рабочий элемент, и барьера между ними нет.</translation>
    </message>
    <message>
        <source>Put barrier(CLK_LOCAL_MEM_FENCE) between the writes and the reads.</source>
        <translation>Поставьте barrier(CLK_LOCAL_MEM_FENCE) между записью и чтением.</translation>
    </message>
    <message>
        <source>Choose Run &gt; Search Sizes for the Cause, or add --search-sizes to the command.</source>
        <translation>Выберите «Выполнить &gt; Найти причину перебором размеров» или добавьте к команде --search-sizes.</translation>
    </message>
    <message>
        <source>Raise the time limit. If the smaller sizes were far quicker, look for a loop that never ends in the later work-items.</source>
        <translation>Увеличьте лимит времени. Если меньшие размеры проходили намного быстрее, поищите бесконечный цикл в последних рабочих элементах.</translation>
    </message>
    <message>
        <source>Split the work into launches that each take well under that time.</source>
        <translation>Разбейте работу на запуски, каждый заметно короче этого времени.</translation>
    </message>
    <message>
        <source>Even with {failed} % of the work-items the launch failed, each time after {quickestMs} to {slowestMs} ms.</source>
        <translation>Даже при {failed} % рабочих элементов запуск давал сбой, каждый раз через {quickestMs}–{slowestMs} мс.</translation>
    </message>
    <message>
        <source>A single work-item takes too long. Look for a loop that never ends, or split the loop over several launches.</source>
        <translation>Отдельный рабочий элемент выполняется слишком долго. Поищите бесконечный цикл или разбейте цикл на несколько запусков.</translation>
    </message>
    <message>
        <source>Look at the indices of the work-items between those two sizes, and compare them with the buffers&apos; sizes.</source>
        <translation>Посмотрите на индексы рабочих элементов между этими двумя размерами и сравните их с размерами буферов.</translation>
    </message>
    <message>
        <source>Even with {failed} % of the work-items the launch failed, after {quickestMs} to {slowestMs} ms.</source>
        <translation>Даже при {failed} % рабочих элементов запуск давал сбой через {quickestMs}–{slowestMs} мс.</translation>
    </message>
    <message>
        <source>The first work-items already go wrong. Look at indices that come from arguments or from data.</source>
        <translation>Ошибаются уже первые рабочие элементы. Посмотрите на индексы, полученные из аргументов или данных.</translation>
    </message>
    <message>
        <source>Install the OpenCL loader; clwb doctor gives the command.</source>
        <translation>Установите загрузчик OpenCL; команду подскажет clwb doctor.</translation>
    </message>
    <message>
        <source>The library that every OpenCL program goes through is not installed.</source>
        <translation>Не установлена библиотека, через которую работают все программы OpenCL.</translation>
    </message>
    <message>
        <source>Install your GPU&apos;s driver, or a CPU runtime. Never take the DLL from a download site.</source>
        <translation>Установите драйвер GPU или среду выполнения для CPU. Никогда не берите DLL со сторонних сайтов.</translation>
    </message>
    <message>
        <source>Put the system&apos;s loader first; clwb doctor shows how.</source>
        <translation>Поставьте системный загрузчик первым в путях поиска; как — покажет clwb doctor.</translation>
    </message>
    <message>
        <source>An old libOpenCL.so.1, usually from a toolkit, is found before the system&apos;s.</source>
        <translation>Старый libOpenCL.so.1, обычно из какого-то SDK, находится раньше системного.</translation>
    </message>
    <message>
        <source>If that library is an OpenCL driver, it and its libraries are from different releases.</source>
        <translation>Если эта библиотека — драйвер OpenCL, то он и его библиотеки взяты из разных версий.</translation>
    </message>
    <message>
        <source>Two drivers share one LLVM library, and abort when both are loaded.</source>
        <translation>Два драйвера используют одну библиотеку LLVM и аварийно завершаются, когда загружены оба.</translation>
    </message>
    <message>
        <source>If that is the platform that you need, run clwb doctor.</source>
        <translation>Если вам нужна именно эта платформа, выполните clwb doctor.</translation>
    </message>
    <message>
        <source>A driver loads, but offers no device of that type.</source>
        <translation>Драйвер загружается, но не предоставляет устройств этого типа.</translation>
    </message>
    <message>
        <source>Install OpenCL&apos;s development files: ocl-icd-opencl-dev on Debian and Ubuntu, ocl-icd-devel on Fedora.</source>
        <translation>Установите файлы OpenCL для разработки: ocl-icd-opencl-dev в Debian и Ubuntu, ocl-icd-devel в Fedora.</translation>
    </message>
    <message>
        <source>A driver is enough to run a program, but building one needs the headers and libOpenCL.so.</source>
        <translation>Для запуска программы достаточно драйвера, но для сборки нужны заголовки и libOpenCL.so.</translation>
    </message>
    <message>
        <source>The loader found no driver that it could use.</source>
        <translation>Загрузчик не нашёл пригодного драйвера.</translation>
    </message>
    <message>
        <source>PoCL links each kernel at its first launch, with the system&apos;s linker.</source>
        <translation>PoCL компонует каждое ядро при первом запуске системным компоновщиком.</translation>
    </message>
    <message>
        <source>Use clCreateCommandQueue, or update the loader.</source>
        <translation>Используйте clCreateCommandQueue или обновите загрузчик.</translation>
    </message>
    <message>
        <source>The headers are newer than the loader, which is from before OpenCL 2.0.</source>
        <translation>Заголовки новее загрузчика, выпущенного до OpenCL 2.0.</translation>
    </message>
    <message>
        <source>Guard the index, and check that sizes in elements and in bytes are not confused.</source>
        <translation>Добавьте проверку индекса и убедитесь, что размеры в элементах и в байтах не перепутаны.</translation>
    </message>
    <message>
        <source>A work-item reached outside its buffer.</source>
        <translation>Рабочий элемент вышел за границы буфера.</translation>
    </message>
    <message>
        <source>Only some work-items of a group reached a barrier.</source>
        <translation>До барьера дошла лишь часть рабочих элементов группы.</translation>
    </message>
    <message>
        <source>Within a group, add a barrier. Between groups, use atomics or a second launch.</source>
        <translation>Внутри группы добавьте барьер. Между группами используйте атомарные операции или второй запуск.</translation>
    </message>
    <message>
        <source>Split the work into launches that each take well under two seconds.</source>
        <translation>Разбейте работу на запуски, каждый заметно короче двух секунд.</translation>
    </message>
    <message>
        <source>The system reset a GPU whose kernel ran too long.</source>
        <translation>Система сбросила GPU, потому что ядро выполнялось слишком долго.</translation>
    </message>
    <message>
        <source>The file has several kernels; {kernel} was run.</source>
        <translation>В файле несколько ядер; выполнено {kernel}.</translation>
    </message>
    <message>
        <source>Choose among {kernels}.</source>
        <translation>Выберите из списка: {kernels}.</translation>
    </message>
    <message>
        <source>The sizes and contents of {buffers} were guessed.</source>
        <translation>Размеры и содержимое {buffers} выбраны наугад.</translation>
    </message>
    <message>
        <source>Only the first {limit:bytes} of the output are shown.</source>
        <translation>Показаны только первые {limit:bytes} вывода.</translation>
    </message>
    <message>
        <source>The results of that run are no longer in memory.</source>
        <translation>Результатов этого прогона уже нет в памяти.</translation>
    </message>
    <message>
        <source>Run it again.</source>
        <translation>Выполните его снова.</translation>
    </message>
    <message>
        <source>Cannot start {program}: {reason}</source>
        <translation>Не удаётся запустить {program}: {reason}</translation>
    </message>
    <message>
        <source>Use a worker of the same release.</source>
        <translation>Используйте рабочий процесс той же версии.</translation>
    </message>
    <message>
        <source>The worker sent something that is not a valid answer, and was replaced.</source>
        <translation>Рабочий процесс прислал некорректный ответ и был перезапущен.</translation>
    </message>
    <message>
        <source>A kernel may have overwritten its memory. Check the kernel&apos;s indices.</source>
        <translation>Возможно, ядро затёрло его память. Проверьте индексы в ядре.</translation>
    </message>
    <message>
        <source>The worker could not carry out the request: {text}</source>
        <translation>Рабочий процесс не смог выполнить запрос: {text}</translation>
    </message>
    <message>
        <source>OpenCL is not installed: its loader library cannot be opened. {reason}</source>
        <translation>OpenCL не установлен: не удаётся открыть библиотеку загрузчика. {reason}</translation>
    </message>
    <message>
        <source>Install your GPU&apos;s OpenCL driver, or PoCL to run on the CPU. On Debian and Ubuntu: sudo apt install pocl-opencl-icd</source>
        <translation>Установите драйвер OpenCL для вашего GPU либо PoCL для работы на CPU. В Debian и Ubuntu: sudo apt install pocl-opencl-icd</translation>
    </message>
    <message>
        <source>{library} lacks {call}, which OpenCL 1.2 has.</source>
        <translation>В {library} нет функции {call}, входящей в OpenCL 1.2.</translation>
    </message>
    <message>
        <source>Update the OpenCL loader or driver.</source>
        <translation>Обновите загрузчик или драйвер OpenCL.</translation>
    </message>
    <message>
        <source>This loader or driver has no {call}.</source>
        <translation>В этом загрузчике или драйвере нет {call}.</translation>
    </message>
    <message>
        <source>The driver cannot be opened. {reason}</source>
        <translation>Не удаётся открыть драйвер. {reason}</translation>
    </message>
    <message>
        <source>Correct its name, or install it again.</source>
        <translation>Исправьте его имя или переустановите его.</translation>
    </message>
    <message>
        <source>The OpenCL loader is installed, but finds no platform (error -1001).</source>
        <translation>Загрузчик OpenCL установлен, но не находит платформ (ошибка -1001).</translation>
    </message>
    <message>
        <source>The OpenCL driver crashed ({how}). {text}</source>
        <translation>Драйвер OpenCL аварийно завершился ({how}). {text}</translation>
    </message>
    <message>
        <source>Update the driver, or choose another device. If it happens while building, simplify the last change.</source>
        <translation>Обновите драйвер или выберите другое устройство. Если это происходит при сборке, упростите последнюю правку.</translation>
    </message>
    <message>
        <source>The OpenCL driver did not answer within {seconds} s.</source>
        <translation>Драйвер OpenCL не ответил за {seconds} с.</translation>
    </message>
    <message>
        <source>Update the driver, restart the computer, or choose another device.</source>
        <translation>Обновите драйвер, перезагрузите компьютер или выберите другое устройство.</translation>
    </message>
    <message>
        <source>Device {device} is no longer there.</source>
        <translation>Устройства {device} больше нет.</translation>
    </message>
    <message>
        <source>List the devices again.</source>
        <translation>Обновите список устройств.</translation>
    </message>
    <message>
        <source>No device matches “{wanted}”.</source>
        <translation>Нет устройства, соответствующего «{wanted}».</translation>
    </message>
    <message>
        <source>Choose one of: {devices}.</source>
        <translation>Выберите из списка: {devices}.</translation>
    </message>
    <message>
        <source>No device passes a trial run. Tried: {devices}.</source>
        <translation>Ни одно устройство не прошло пробный запуск. Проверены: {devices}.</translation>
    </message>
    <message>
        <source>The program does not build: {text}</source>
        <translation>Программа не собирается: {text}</translation>
    </message>
    <message>
        <source>The program does not build: {log}</source>
        <translation>Программа не собирается: {log}</translation>
    </message>
    <message>
        <source>The reference does not build: {text}</source>
        <translation>Эталон не собирается: {text}</translation>
    </message>
    <message>
        <source>Cannot write the files for the build: {reason}</source>
        <translation>Не удаётся записать файлы для сборки: {reason}</translation>
    </message>
    <message>
        <source>Free some space in the folder for temporary files.</source>
        <translation>Освободите место в папке временных файлов.</translation>
    </message>
    <message>
        <source>The compiler does not know one of the build options. {text}</source>
        <translation>Компилятор не знает одну из опций сборки. {text}</translation>
    </message>
    <message>
        <source>Remove that option.</source>
        <translation>Уберите эту опцию.</translation>
    </message>
    <message>
        <source>Cast them to one type, as in min((int)get_global_id(0), last), and write 2.0f rather than 2.</source>
        <translation>Приведите их к одному типу, как в min((int)get_global_id(0), last), и пишите 2.0f вместо 2.</translation>
    </message>
    <message>
        <source>A pointer would change its address space: {text}</source>
        <translation>Указатель сменил бы адресное пространство: {text}</translation>
    </message>
    <message>
        <source>Doubles are not available here: {text}</source>
        <translation>Тип double здесь недоступен: {text}</translation>
    </message>
    <message>
        <source>Use float, or add #pragma OPENCL EXTENSION cl_khr_fp64 : enable if the device has that extension.</source>
        <translation>Используйте float или добавьте #pragma OPENCL EXTENSION cl_khr_fp64 : enable, если у устройства есть это расширение.</translation>
    </message>
    <message>
        <source>This is C, but not OpenCL C: {text}</source>
        <translation>Это допустимо в C, но не в OpenCL C: {text}</translation>
    </message>
    <message>
        <source>Something that the program refers to is missing: {text}</source>
        <translation>Не найдено то, на что ссылается программа: {text}</translation>
    </message>
    <message>
        <source>The program has no kernel named “{kernel}”.</source>
        <translation>В программе нет ядра «{kernel}».</translation>
    </message>
    <message>
        <source>Choose one of: {kernels}.</source>
        <translation>Выберите из списка: {kernels}.</translation>
    </message>
    <message>
        <source>The program has no kernel.</source>
        <translation>В программе нет ядер.</translation>
    </message>
    <message>
        <source>Mark a function with __kernel.</source>
        <translation>Пометьте функцию словом __kernel.</translation>
    </message>
    <message>
        <source>Argument {argument} has the type {type}, which an experiment cannot supply.</source>
        <translation>Аргумент {argument} имеет тип {type}, который эксперимент передать не может.</translation>
    </message>
    <message>
        <source>Correct its name, or remove it.</source>
        <translation>Исправьте имя или удалите значение.</translation>
    </message>
    <message>
        <source>The __local argument {argument} has no size.</source>
        <translation>Для __local-аргумента {argument} не задан размер.</translation>
    </message>
    <message>
        <source>Give it the number of its elements, such as the size of a work-group.</source>
        <translation>Укажите число его элементов, например размер рабочей группы.</translation>
    </message>
    <message>
        <source>{kernel} would be launched with a size below 1 or a negative offset: global size {global}.</source>
        <translation>Ядро {kernel} было бы запущено с размером меньше 1 или отрицательным смещением: глобальный размер {global}.</translation>
    </message>
    <message>
        <source>Give every dimension a size of at least 1.</source>
        <translation>Задайте в каждом измерении размер не меньше 1.</translation>
    </message>
    <message>
        <source>The global size {global} is more than a driver can launch.</source>
        <translation>Глобальный размер {global} больше, чем может запустить драйвер.</translation>
    </message>
    <message>
        <source>Keep each dimension at {limit} or less, and loop inside the kernel.</source>
        <translation>Ограничьте каждое измерение значением {limit} и используйте цикл внутри ядра.</translation>
    </message>
    <message>
        <source>The global size {global} is not a multiple of the local size {local}.</source>
        <translation>Глобальный размер {global} не кратен локальному размеру {local}.</translation>
    </message>
    <message>
        <source>Use a global size of {offer} and guard the kernel against the extra work-items, or leave the local size to the driver.</source>
        <translation>Задайте глобальный размер {offer} и отсекайте в ядре лишние рабочие элементы или оставьте выбор локального размера драйверу.</translation>
    </message>
    <message>
        <source>Use a local size of {offer}.</source>
        <translation>Задайте локальный размер {offer}.</translation>
    </message>
    <message>
        <source>Use a local size of {required}.</source>
        <translation>Задайте локальный размер {required}.</translation>
    </message>
    <message>
        <source>{kernel} needs {needed:bytes} of local memory, and the device has {limit:bytes}.</source>
        <translation>Ядру {kernel} нужно {needed:bytes} локальной памяти, а у устройства её {limit:bytes}.</translation>
    </message>
    <message>
        <source>Make the __local arrays smaller: at most {limit} bytes together.</source>
        <translation>Уменьшите массивы __local: в сумме не более {limit} Б.</translation>
    </message>
    <message>
        <source>{buffer} would have {count} elements; a buffer on this device holds from one element to {limit:bytes}.</source>
        <translation>Число элементов {buffer} составило бы {count}, а буфер на этом устройстве вмещает от одного элемента до {limit:bytes}.</translation>
    </message>
    <message>
        <source>Give it between 1 and {offer} elements.</source>
        <translation>Задайте число элементов от 1 до {offer}.</translation>
    </message>
    <message>
        <source>{buffer} has {bytes:bytes}, and __constant memory holds {limit:bytes}.</source>
        <translation>{buffer} занимает {bytes:bytes}, а память __constant вмещает {limit:bytes}.</translation>
    </message>
    <message>
        <source>Give it at most {offer} elements, or make the pointer __global const.</source>
        <translation>Сократите число элементов до {offer} или объявите указатель как __global const.</translation>
    </message>
    <message>
        <source>The image {buffer} of size {size} is too big for this device.</source>
        <translation>Изображение {buffer} размером {size} слишком велико для этого устройства.</translation>
    </message>
    <message>
        <source>The buffers need {bytes:bytes} together, and the device has {limit:bytes}.</source>
        <translation>Буферам в сумме нужно {bytes:bytes}, а у устройства есть {limit:bytes}.</translation>
    </message>
    <message>
        <source>Make them smaller.</source>
        <translation>Уменьшите их.</translation>
    </message>
    <message>
        <source>The offset {offset} lies outside {buffer}, which has {count} elements.</source>
        <translation>Смещение {offset} выходит за границы {buffer} (элементов: {count}).</translation>
    </message>
    <message>
        <source>Use an offset from 0 to below {count}.</source>
        <translation>Задайте смещение не меньше 0 и меньше {count}.</translation>
    </message>
    <message>
        <source>This device cannot begin a sub-buffer of {buffer} at element {offset}.</source>
        <translation>На этом устройстве подбуфер {buffer} не может начинаться с элемента {offset}.</translation>
    </message>
    <message>
        <source>Use a buffer, or another device.</source>
        <translation>Используйте буфер или другое устройство.</translation>
    </message>
    <message>
        <source>The device has no images of this format.</source>
        <translation>Устройство не поддерживает изображения этого формата.</translation>
    </message>
    <message>
        <source>Every device with images has uchar4 and float4: add “as uchar4” to the image.</source>
        <translation>Форматы uchar4 и float4 есть у всех устройств с изображениями: добавьте к изображению «as uchar4».</translation>
    </message>
    <message>
        <source>The {core} core failed its self-test: it missed the key {key}.</source>
        <translation>Вариант {core} не прошёл самопроверку: он пропустил ключ {key}.</translation>
    </message>
    <message>
        <source>It is not used. If you have not edited it, suspect the driver&apos;s compiler.</source>
        <translation>Он не используется. Если вы его не меняли, вероятно, виноват компилятор драйвера.</translation>
    </message>
    <message>
        <source>The {core} core reported the key {key}, which does not give the first word of the ciphertext.</source>
        <translation>Вариант {core} выдал ключ {key}, который не даёт первого слова шифртекста.</translation>
    </message>
    <message>
        <source>The {core} core reported {count} keys in one launch, far more than can match by chance.</source>
        <translation>Вариант {core} выдал за один запуск намного больше ключей ({count}), чем может подойти случайно.</translation>
    </message>
    <message>
        <source>Report each key once.</source>
        <translation>Сообщайте о каждом ключе один раз.</translation>
    </message>
    <message>
        <source>The {core} core does not run on this device: {call} returned {code}.</source>
        <translation>Вариант {core} не работает на этом устройстве: вызов {call} вернул {code}.</translation>
    </message>
    <message>
        <source>The program has no RC5 core.</source>
        <translation>В программе нет ни одного варианта ядра RC5.</translation>
    </message>
    <message>
        <source>Begin the name of each search kernel with rc5_.</source>
        <translation>Имя каждого ядра поиска должно начинаться с rc5_.</translation>
    </message>
    <message>
        <source>There is no core “{core}”.</source>
        <translation>Варианта «{core}» нет.</translation>
    </message>
    <message>
        <source>Choose among {cores}.</source>
        <translation>Выберите из списка: {cores}.</translation>
    </message>
    <message>
        <source>{call} returned {name} ({code}).</source>
        <translation>Вызов {call} вернул {name} ({code}).</translation>
    </message>
    <message>
        <source>There is not enough memory for this run.</source>
        <translation>Для этого прогона не хватает памяти.</translation>
    </message>
    <message>
        <source>The kernel crashed ({how}), most likely by an access outside a buffer.</source>
        <translation>Ядро аварийно завершилось ({how}), скорее всего из-за выхода за границы буфера.</translation>
    </message>
    <message>
        <source>Guard every index, and compare the buffers&apos; sizes with the global size.</source>
        <translation>Добавьте проверку всех индексов и сравните размеры буферов с глобальным размером.</translation>
    </message>
    <message>
        <source>{call} returned -9999, which on NVIDIA usually follows an access outside a buffer.</source>
        <translation>Вызов {call} вернул -9999; у NVIDIA так обычно бывает после выхода за границы буфера.</translation>
    </message>
    <message>
        <source>The worker ended during the launch ({how}). {text}</source>
        <translation>Рабочий процесс завершился во время запуска ({how}). {text}</translation>
    </message>
    <message>
        <source>Look for a write outside a buffer, or very large private arrays.</source>
        <translation>Поищите запись за границами буфера или очень большие приватные массивы.</translation>
    </message>
    <message>
        <source>A launch was still running after {seconds} s, and was stopped.</source>
        <translation>Запуск не завершился за {seconds} с и был остановлен.</translation>
    </message>
    <message>
        <source>Look for a loop that never ends, or raise the time limit.</source>
        <translation>Поищите бесконечный цикл или увеличьте лимит времени.</translation>
    </message>
    <message>
        <source>{buffer}[{index}]{field} is {actual}, and should be {expected}. Elements that differ: {mismatches} of {count}.</source>
        <translation>{buffer}[{index}]{field} равно {actual}, а должно быть {expected}. Несовпадающих элементов: {mismatches} из {count}.</translation>
    </message>
    <message>
        <source>At sample {sample}, in frame {frame}, {name} is {value}, and the reference has {expected}.</source>
        <translation>В отсчёте {sample} кадра {frame} значение {name} равно {value}, а в эталоне — {expected}.</translation>
    </message>
    <message>
        <source>Look for a missing barrier, memory that streams share, or state that is lost between launches.</source>
        <translation>Поищите пропущенный барьер, общую для потоков память или состояние, теряемое между запусками.</translation>
    </message>
    <message>
        <source>Cannot start {program} to reach {host}: {reason}</source>
        <translation>Не удаётся запустить {program} для связи с {host}: {reason}</translation>
    </message>
    <message>
        <source>Install OpenSSH&apos;s client. On Debian and Ubuntu: sudo apt install openssh-client</source>
        <translation>Установите клиент OpenSSH. В Debian и Ubuntu: sudo apt install openssh-client</translation>
    </message>
    <message>
        <source>Cannot connect to {host}. {text}</source>
        <translation>Не удаётся подключиться к {host}. {text}</translation>
    </message>
    <message>
        <source>Check the name and the network. In a terminal, ssh {host} must log you in.</source>
        <translation>Проверьте имя и сеть. Команда ssh {host} в терминале должна выполнять вход.</translation>
    </message>
    <message>
        <source>The key of {host} is not known to ssh, or has changed. {text}</source>
        <translation>Ключ узла {host} неизвестен ssh или изменился. {text}</translation>
    </message>
    <message>
        <source>Run ssh {host} in a terminal, and compare the fingerprint that it shows with the one from the machine&apos;s administrator.</source>
        <translation>Выполните в терминале ssh {host} и сверьте показанный отпечаток с полученным от администратора этого компьютера.</translation>
    </message>
    <message>
        <source>{host} does not let you in without asking for a password. {text}</source>
        <translation>Узел {host} не разрешает вход без пароля. {text}</translation>
    </message>
    <message>
        <source>Install a key with ssh-copy-id {host} and load it with ssh-add, or keep a login open with ssh&apos;s ControlMaster. CL Workbench never takes a password.</source>
        <translation>Установите ключ командой ssh-copy-id {host} и загрузите его через ssh-add или держите сеанс ssh открытым с помощью ControlMaster. CL Workbench никогда не запрашивает пароль.</translation>
    </message>
    <message>
        <source>No worker on {host} answered within {seconds} s. {text}</source>
        <translation>Рабочий процесс на {host} не ответил за {seconds} с. {text}</translation>
    </message>
    <message>
        <source>In a terminal, ssh {host} clwb-worker --help must answer at once.</source>
        <translation>Команда ssh {host} clwb-worker --help в терминале должна отвечать сразу.</translation>
    </message>
    <message>
        <source>The login to {host} works, but clwb-worker does not start there. {text}</source>
        <translation>Вход на {host} работает, но clwb-worker там не запускается. {text}</translation>
    </message>
    <message>
        <source>Install CL Workbench on that machine, or add the host again with the worker&apos;s path: clwb remote add {host} --worker PATH</source>
        <translation>Установите CL Workbench на тот компьютер или добавьте узел заново, указав путь к рабочему процессу: clwb remote add {host} --worker PATH</translation>
    </message>
    <message>
        <source>The connection to {host} was lost. {text}</source>
        <translation>Соединение с {host} потеряно. {text}</translation>
    </message>
    <message>
        <source>This work runs in a sandbox or a simulator, which cannot reach {host}.</source>
        <translation>Эта работа выполняется в песочнице или симуляторе, откуда нет доступа к {host}.</translation>
    </message>
    <message>
        <source>Choose a device of this machine, or run clwb on {host} itself.</source>
        <translation>Выберите устройство этого компьютера или запустите clwb прямо на {host}.</translation>
    </message>
    <message>
        <source>Install the same release of CL Workbench on both machines.</source>
        <translation>Установите на оба компьютера одну версию CL Workbench.</translation>
    </message>
    <message>
        <source>The worker on {host} finds no OpenCL device. {text}</source>
        <translation>Рабочий процесс на {host} не находит устройств OpenCL. {text}</translation>
    </message>
    <message>
        <source>A remote device is used only if you name its host.</source>
        <translation>Удалённое устройство используется, только если указать его узел.</translation>
    </message>
    <message>
        <source>For the best device of {host}, add: --device @{host}</source>
        <translation>Чтобы выбрать лучшее устройство узла {host}, добавьте: --device @{host}</translation>
    </message>
    <message>
        <source>The choice of core cannot be remembered. {reason}</source>
        <translation>Не удаётся запомнить выбранный вариант ядра. {reason}</translation>
    </message>
    <message>
        <source>The search&apos;s checkpoint was not saved. {reason}</source>
        <translation>Контрольная точка поиска не сохранена. {reason}</translation>
    </message>
    <message>
        <source>{device} dropped out: {text}</source>
        <translation>Устройство {device} выбыло: {text}</translation>
    </message>
    <message>
        <source>The search is not complete. These of its {total} shards are missing or unfinished: {shards}.</source>
        <translation>Поиск не завершён. Всего частей: {total}; отсутствуют или не закончены: {shards}.</translation>
    </message>
    <message>
        <source>If squeue no longer lists them, run them again: sbatch --array={shards} {script}</source>
        <translation>Если их больше нет в списке squeue, запустите их снова: sbatch --array={shards} {script}</translation>
    </message>
    <message>
        <source>The buffer is as it was before the run: nothing has been stored in it yet.</source>
        <translation>Буфер остался таким же, как до прогона: в него пока ничего не записано.</translation>
    </message>
    <message>
        <source>The beginning is right, and the rest was never written. Look at the guard, at the loop&apos;s end, and at sizes that do not divide evenly.</source>
        <translation>Начало верно, а остальное не записано. Посмотрите на проверку индекса, на конец цикла и на размеры, которые не делятся нацело.</translation>
    </message>
    <message>
        <source>The values are close but not close enough. Look for a constant with too few digits, a `native_` function, or a missing term.</source>
        <translation>Значения близки, но недостаточно. Ищите константу с недостаточным числом знаков, функцию `native_` или пропущенное слагаемое.</translation>
    </message>
    <message>
        <source>The right values are all there, in the wrong places. Look at the index that you store to.</source>
        <translation>Все верные значения есть, но не на своих местах. Посмотрите на индекс, по которому идёт запись.</translation>
    </message>
    <message>
        <source>Only the first work-group is right. The local id is probably used where the global one belongs, or the other way round.</source>
        <translation>Верна только первая рабочая группа. Вероятно, вместо глобального индекса взят локальный или наоборот.</translation>
    </message>
    <message>
        <source>Only elements at the edges of work-groups are wrong. Their neighbours belong to another group.</source>
        <translation>Неверны только элементы на границах рабочих групп. Их соседи принадлежат другой группе.</translation>
    </message>
    <message>
        <source>Every wrong value is too small, so some contributions are left out or lost.</source>
        <translation>Все неверные значения слишком малы: часть слагаемых пропущена или потеряна.</translation>
    </message>
    <message>
        <source>The results are right, but the task asks for more.</source>
        <translation>Результаты верны, но задание требует большего.</translation>
    </message>
    <message>
        <source>Change it as the task says, and check again.</source>
        <translation>Измените её, как сказано в задании, и проверьте снова.</translation>
    </message>
    <message>
        <source>Accesses cannot be counted here, so that goal was not checked.</source>
        <translation>Здесь нельзя подсчитать обращения, поэтому эта цель не проверена.</translation>
    </message>
    <message>
        <source>The kernel makes too many accesses to count them all.</source>
        <translation>Ядро делает слишком много обращений, чтобы подсчитать их все.</translation>
    </message>
    <message>
        <source>The device&apos;s events gave no time for the run.</source>
        <translation>События устройства не сообщили время прогона.</translation>
    </message>
    <message>
        <source>The kernel must have an argument {name} that points to {type}.</source>
        <translation>У ядра должен быть аргумент {name} — указатель на {type}.</translation>
    </message>
    <message>
        <source>{name} cannot be set in this lesson. These can: {choices}.</source>
        <translation>В этом уроке нельзя задавать {name}. Можно задавать: {choices}.</translation>
    </message>
    <message>
        <source>{name} cannot be “{value}”. It takes: {choices}.</source>
        <translation>{name} не может иметь значение «{value}». Допустимы: {choices}.</translation>
    </message>
    <message>
        <source>An answer is one file, and cannot use #include.</source>
        <translation>Ответ состоит из одного файла, и #include в нём использовать нельзя.</translation>
    </message>
    <message>
        <source>Copy what you need into it.</source>
        <translation>Скопируйте в него всё, что нужно.</translation>
    </message>
    <message>
        <source>The answer is longer than {limit:bytes}.</source>
        <translation>Ответ длиннее {limit:bytes}.</translation>
    </message>
    <message>
        <source>Look for a loop that never ends, or a wait for something that never comes.</source>
        <translation>Ищите бесконечный цикл или ожидание того, что никогда не наступит.</translation>
    </message>
    <message>
        <source>There is no C compiler, so host programs cannot be checked on this machine.</source>
        <translation>Компилятора C нет, поэтому на этом компьютере нельзя проверять программы хоста.</translation>
    </message>
    <message>
        <source>The C compiler does not find OpenCL, so host programs cannot be checked on this machine.</source>
        <translation>Компилятор C не находит OpenCL, поэтому на этом компьютере нельзя проверять программы хоста.</translation>
    </message>
    <message>
        <source>Install OpenCL&apos;s headers and loader; on Debian and Ubuntu, the package ocl-icd-opencl-dev.</source>
        <translation>Установите заголовочные файлы и загрузчик OpenCL; в Debian и Ubuntu это пакет ocl-icd-opencl-dev.</translation>
    </message>
    <message>
        <source>Keep the starter&apos;s call of lab_result.</source>
        <translation>Оставьте вызов lab_result из заготовки.</translation>
    </message>
    <message>
        <source>Try another device, or tell the course&apos;s author.</source>
        <translation>Попробуйте другое устройство или сообщите автору курса.</translation>
    </message>
    <message>
        <source>{lesson} has no {text}.</source>
        <translation>В уроке {lesson} нет {text}.</translation>
    </message>
    <message>
        <source>{lesson}: picture.svg cannot be read: {text}</source>
        <translation>{lesson}: не удаётся прочитать picture.svg: {text}</translation>
    </message>
    <message>
        <source>{lesson}: {text} does not have the same parts, or the same names under “picture”, as text.md.</source>
        <translation>{lesson}: в {text} не те же разделы или не те же имена в разделе «picture», что в text.md.</translation>
    </message>
    <message>
        <source>{lesson}: {text} differs from the starter in more than comments.</source>
        <translation>{lesson}: {text} отличается от заготовки не только комментариями.</translation>
    </message>
    <message>
        <source>{lesson}: the solution fails. {text}</source>
        <translation>{lesson}: решение не проходит проверку. {text}</translation>
    </message>
    <message>
        <source>{lesson}: nothing is found wrong with {text}.</source>
        <translation>{lesson}: в {text} не найдено ошибок.</translation>
    </message>
    <message>
        <source>Add a case, a goal or a rule that it fails.</source>
        <translation>Добавьте случай, цель или правило, на которых этот файл не пройдёт.</translation>
    </message>
    <message>
        <source>Check it with clwb lesson check, and compare the findings with that mistake&apos;s signs.</source>
        <translation>Проверьте его командой clwb lesson check и сравните выводы с признаками этой ошибки.</translation>
    </message>
    <message>
        <source>Bubblewrap cannot be used ({reason}). Answers have limits of {seconds} s and {memory} MiB, but can reach the network and all your files, other hand-ins too.</source>
        <translation>Не удаётся использовать bubblewrap ({reason}). Ответы ограничены {seconds} с и {memory} МиБ, но им доступны сеть и все ваши файлы, включая чужие работы.</translation>
    </message>
    <message>
        <source>{device} does not work inside the sandbox, so nothing was graded.</source>
        <translation>Устройство {device} не работает в песочнице, поэтому ничего не оценено.</translation>
    </message>
    <message>
        <source>Raise memory_mib in course.toml, or use a driver that is installed under /usr or /opt.</source>
        <translation>Увеличьте memory_mib в course.toml или используйте драйвер, установленный в /usr или /opt.</translation>
    </message>
    <message>
        <source>Record fewer groups, or make the problem smaller.</source>
        <translation>Записывайте меньше групп или уменьшите задачу.</translation>
    </message>
    <message>
        <source>Later launches lack the results of the work that was left out.</source>
        <translation>В последующих запусках нет результатов пропущенной работы.</translation>
    </message>
    <message>
        <source>The local size is left to the driver. Here it is {local}.</source>
        <translation>Локальный размер оставлен на выбор драйвера. Здесь он равен {local}.</translation>
    </message>
    <message>
        <source>Work-item {item} touches {array}[{index}], but {array} has {count} elements.</source>
        <translation>Рабочий элемент {item} обращается к {array}[{index}], но длина {array} равна {count}.</translation>
    </message>
    <message>
        <source>Only {waiting} of a group&apos;s {count} work-items reach a barrier.</source>
        <translation>До барьера доходят не все рабочие элементы группы: {waiting} из {count}.</translation>
    </message>
    <message>
        <source>The call was {call}({arguments}), and it returned {name} ({code}).</source>
        <translation>Вызов {call}({arguments}) вернул {name} ({code}).</translation>
    </message>
    <message>
        <source>The call was {call}({arguments}).</source>
        <translation>Вызов: {call}({arguments}).</translation>
    </message>
    <message>
        <source>The call was {call}({arguments}), and the driver accepted it.</source>
        <translation>Вызов {call}({arguments}) был принят драйвером.</translation>
    </message>
    <message>
        <source>The last call was {call}({arguments}), and it never returned.</source>
        <translation>Последний вызов, {call}({arguments}), так и не вернул управление.</translation>
    </message>
    <message>
        <source>The program released NULL, which fails and does no harm.</source>
        <translation>Программа освобождала NULL: такой вызов даёт ошибку, но безвреден.</translation>
    </message>
    <message>
        <source>Release only the objects that were created.</source>
        <translation>Освобождайте только созданные объекты.</translation>
    </message>
    <message>
        <source>Calls failed in more than {limit} ways. Those that are not shown: {count}.</source>
        <translation>Видов ошибок в вызовах больше {limit}. Не показано: {count}.</translation>
    </message>
    <message>
        <source>{kernel} was launched without a value for argument {argument}.</source>
        <translation>Ядро {kernel} запущено без значения аргумента {argument}.</translation>
    </message>
    <message>
        <source>Set every argument, and check what each clSetKernelArg returns.</source>
        <translation>Задайте все аргументы и проверяйте результат каждого clSetKernelArg.</translation>
    </message>
    <message>
        <source>Count them from 0, and compare the host&apos;s code with the kernel&apos;s signature.</source>
        <translation>Считайте их с 0 и сверьте код хоста с сигнатурой ядра.</translation>
    </message>
    <message>
        <source>Argument {argument} of {kernel} was given {size:bytes}, which is not the size of its type.</source>
        <translation>Аргументу {argument} ядра {kernel} передано {size:bytes}, а размер его типа другой.</translation>
    </message>
    <message>
        <source>Use cl_int, cl_float and the other cl_ types, and sizeof(cl_mem) for a buffer.</source>
        <translation>Используйте cl_int, cl_float и другие типы cl_, а для буфера — sizeof(cl_mem).</translation>
    </message>
    <message>
        <source>Pass the number of bytes that one work-group needs, and NULL as the value.</source>
        <translation>Передайте число байтов, нужное одной рабочей группе, а вместо значения — NULL.</translation>
    </message>
    <message>
        <source>Pass the address of a cl_mem, not that of the data, and do not release it before the launch.</source>
        <translation>Передавайте адрес cl_mem, а не данных, и не освобождайте буфер до запуска.</translation>
    </message>
    <message>
        <source>Give the offset and the size in bytes, and keep their sum within the buffer.</source>
        <translation>Задавайте смещение и размер в байтах, и пусть их сумма не превышает размер буфера.</translation>
    </message>
    <message>
        <source>{kernel} was launched with a global size of 0, which does nothing here and is an error before OpenCL 2.1.</source>
        <translation>Ядро {kernel} запущено с глобальным размером 0. Здесь это ничего не делает, а до OpenCL 2.1 считается ошибкой.</translation>
    </message>
    <message>
        <source>The queue is NULL, so its creation failed or never happened.</source>
        <translation>Очередь равна NULL: её не удалось создать или её не создавали.</translation>
    </message>
    <message>
        <source>Check the error of the call that creates the queue.</source>
        <translation>Проверьте код ошибки вызова, создающего очередь.</translation>
    </message>
    <message>
        <source>The wait list and its count disagree: one is empty and the other is not.</source>
        <translation>Список ожидания не согласуется со своей длиной: одно из двух пусто, а другое нет.</translation>
    </message>
    <message>
        <source>Pass 0 and NULL, or a count with that many events.</source>
        <translation>Передайте 0 и NULL либо число и список из стольких событий.</translation>
    </message>
    <message>
        <source>Use clWaitForEvents to wait, or clEnqueueBarrierWithWaitList to order the queue.</source>
        <translation>Для ожидания используйте clWaitForEvents, а для упорядочения очереди — clEnqueueBarrierWithWaitList.</translation>
    </message>
    <message>
        <source>The program asked for a queue on the device, which many drivers do not have.</source>
        <translation>Программа запросила очередь на устройстве, а многие драйверы таких не поддерживают.</translation>
    </message>
    <message>
        <source>Ask for CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES first.</source>
        <translation>Сначала запросите CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES.</translation>
    </message>
    <message>
        <source>The program asked for the times of an event whose queue it made without profiling.</source>
        <translation>Программа запросила время события, очередь которого создала без профилирования.</translation>
    </message>
    <message>
        <source>Create the queue with CL_QUEUE_PROFILING_ENABLE.</source>
        <translation>Создайте очередь с CL_QUEUE_PROFILING_ENABLE.</translation>
    </message>
    <message>
        <source>The program asked for the times of a command that had not ended.</source>
        <translation>Программа запросила время ещё не завершённой команды.</translation>
    </message>
    <message>
        <source>Wait for the event first.</source>
        <translation>Сначала дождитесь события.</translation>
    </message>
    <message>
        <source>The program never waited for its last non-blocking reads, so it may have used old data. Such reads: {count}.</source>
        <translation>Программа не дождалась последних неблокирующих чтений и могла использовать старые данные. Таких чтений: {count}.</translation>
    </message>
    <message>
        <source>Make the read blocking, or wait for its event before you use the memory.</source>
        <translation>Сделайте чтение блокирующим или дождитесь его события, прежде чем использовать память.</translation>
    </message>
    <message>
        <source>The probable cause is launch {launch} of {kernel}, with the global size {global}. To check it, capture {kernel}:{launch}.</source>
        <translation>Вероятная причина — запуск {launch} ядра {kernel} с глобальным размером {global}. Чтобы проверить его, сделайте снимок {kernel}:{launch}.</translation>
    </message>
    <message>
        <source>The probable cause is launch {launch} of {kernel}, with the global size {global}. To check it, capture {kernel}:{launch}. Other launches that may have been running: {others}.</source>
        <translation>Вероятная причина — запуск {launch} ядра {kernel} с глобальным размером {global}. Чтобы проверить его, сделайте снимок {kernel}:{launch}. Могли выполняться и другие запуски: {others}.</translation>
    </message>
    <message>
        <source>A launch has failed, most likely by an access outside a buffer, and the error has surfaced in a later call.</source>
        <translation>Запуск дал сбой, скорее всего из-за выхода за границы буфера, а ошибка проявилась в одном из следующих вызовов.</translation>
    </message>
    <message>
        <source>A launch has failed with NVIDIA&apos;s own code, which usually follows an access outside a buffer.</source>
        <translation>Запуск завершился с собственным кодом ошибки NVIDIA, который обычно означает выход за границы буфера.</translation>
    </message>
    <message>
        <source>A launch has failed after about {ns:time}, which suggests the display&apos;s watchdog.</source>
        <translation>Запуск дал сбой примерно через {ns:time}, что указывает на сторожевой таймер дисплея.</translation>
    </message>
    <message>
        <source>Capture {kernel}:{launch}, and run it under Check.</source>
        <translation>Сделайте снимок {kernel}:{launch} и нажмите «Найти ошибки».</translation>
    </message>
    <message>
        <source>Run the captured launch under Check, which names the line.</source>
        <translation>Откройте снимок запуска и нажмите «Найти ошибки»: проверка назовёт строку.</translation>
    </message>
    <message>
        <source>The program ended inside OpenCL.</source>
        <translation>Программа завершилась внутри OpenCL.</translation>
    </message>
    <message>
        <source>Look at the pointers and handles of that call. If they are right, update the driver.</source>
        <translation>Посмотрите на указатели и дескрипторы этого вызова. Если они верны, обновите драйвер.</translation>
    </message>
    <message>
        <source>The program ended with the exit status {code}.</source>
        <translation>Программа завершилась с кодом выхода {code}.</translation>
    </message>
    <message>
        <source>The program was ended by a signal: {how}.</source>
        <translation>Программа завершена сигналом: {how}.</translation>
    </message>
    <message>
        <source>The recording does not say how the program ended. It may still be running.</source>
        <translation>В записи не сказано, как завершилась программа. Возможно, она ещё работает.</translation>
    </message>
    <message>
        <source>Keep the data on the device and move the whole loop there, or enqueue many launches before you wait. A faster GPU would not help.</source>
        <translation>Держите данные на устройстве и перенесите туда весь цикл либо ставьте в очередь много запусков, прежде чем ждать. Более быстрый GPU не поможет.</translation>
    </message>
    <message>
        <source>Upload it once. A buffer keeps its contents between launches.</source>
        <translation>Передайте данные один раз. Между запусками буфер сохраняет содержимое.</translation>
    </message>
    <message>
        <source>The program of {kernel} is built again and again with the same options. Builds: {count}. All but the first took {ns:time}.</source>
        <translation>Программа с ядром {kernel} собирается снова и снова с теми же опциями. Сборок: {count}. Все, кроме первой, заняли {ns:time}.</translation>
    </message>
    <message>
        <source>Build it once, and keep the program and its kernels.</source>
        <translation>Соберите её один раз и храните программу и её ядра.</translation>
    </message>
    <message>
        <source>One program is built again and again with the same options. Builds: {count}. All but the first took {ns:time}.</source>
        <translation>Одна и та же программа собирается снова и снова с теми же опциями. Сборок: {count}. Все, кроме первой, заняли {ns:time}.</translation>
    </message>
    <message>
        <source>Create them once, before the loop, and use them again.</source>
        <translation>Создайте их один раз, до цикла, и используйте повторно.</translation>
    </message>
    <message>
        <source>Enqueue and flush the work of all devices before you wait for any, or give each a thread.</source>
        <translation>Поставьте в очередь и отправьте (flush) работу всех устройств, прежде чем ждать какое-либо из них, или дайте каждому свой поток.</translation>
    </message>
    <message>
        <source>Objects pile up and are never released: {objects}.</source>
        <translation>Объекты накапливаются и не освобождаются: {objects}.</translation>
    </message>
    <message>
        <source>Release each object when you are done with it, and also each event that an enqueue call hands out.</source>
        <translation>Освобождайте каждый объект, когда он больше не нужен, в том числе события, которые выдают вызовы постановки в очередь.</translation>
    </message>
    <message>
        <source>Not released when the program ended: {objects}.</source>
        <translation>Не освобождено к завершению программы: {objects}.</translation>
    </message>
    <message>
        <source>Launch each kernel once before you time it by the host&apos;s clock.</source>
        <translation>Запустите каждое ядро один раз, прежде чем замерять его по часам хоста.</translation>
    </message>
    <message>
        <source>This program gets the loader {loader}, not the system&apos;s {system}.</source>
        <translation>Эта программа получает загрузчик {loader}, а не системный {system}.</translation>
    </message>
    <message>
        <source>This program gets the loader {loader}, a copy beside its executable, and not the system&apos;s {system}.</source>
        <translation>Эта программа получает загрузчик {loader} — копию рядом со своим исполняемым файлом, — а не системный {system}.</translation>
    </message>
    <message>
        <source>If it misses a device or a function, remove the copy.</source>
        <translation>Если ей не хватает устройства или функции, удалите эту копию.</translation>
    </message>
    <message>
        <source>This program gets its conda environment&apos;s loader {loader}, not the system&apos;s {system}.</source>
        <translation>Эта программа получает загрузчик {loader} из своего окружения conda, а не системный {system}.</translation>
    </message>
    <message>
        <source>This program does not get the system&apos;s drivers {drivers}. Its drivers are chosen by {cause}.</source>
        <translation>Эта программа не получает системные драйверы {drivers}. Её набор драйверов задаёт {cause}.</translation>
    </message>
    <message>
        <source>If it needs their devices, run it with OCL_ICD_VENDORS=/etc/OpenCL/vendors.</source>
        <translation>Если ей нужны их устройства, запустите её с OCL_ICD_VENDORS=/etc/OpenCL/vendors.</translation>
    </message>
    <message>
        <source>This program gets drivers that the system does not register: {drivers}. They are chosen by {cause}.</source>
        <translation>Эта программа получает драйверы, не зарегистрированные в системе: {drivers}. Их задаёт {cause}.</translation>
    </message>
    <message>
        <source>Its results and times may differ from those of the same kernel in the editor.</source>
        <translation>Её результаты и время могут отличаться от тех, что даёт то же ядро в редакторе.</translation>
    </message>
    <message>
        <source>No OpenCL call was recorded, and the program was not seen to open a loader.</source>
        <translation>Не записано ни одного вызова OpenCL, и не замечено, чтобы программа открывала загрузчик.</translation>
    </message>
    <message>
        <source>If it does use OpenCL, it may call a driver directly, clear its environment, or be a 32-bit, setuid or sandboxed program.</source>
        <translation>Если она всё же использует OpenCL, то, возможно, вызывает драйвер напрямую, очищает своё окружение, является 32-битной или setuid либо работает в песочнице.</translation>
    </message>
    <message>
        <source>The timeline and the breakdown hold the first {limit} commands. The totals are those of the whole run.</source>
        <translation>В хронологию и доли времени вошли только первые команды ({limit}). Итоги даны за весь прогон.</translation>
    </message>
    <message>
        <source>Record a shorter run, or free some space.</source>
        <translation>Запишите более короткий прогон или освободите место.</translation>
    </message>
    <message>
        <source>{kernel} was not captured: the program launched no kernel of that name.</source>
        <translation>Снимок {kernel} не сделан: программа не запускала ядро с таким именем.</translation>
    </message>
    <message>
        <source>{kernel} was not captured: no launch was recorded.</source>
        <translation>Снимок {kernel} не сделан: не записано ни одного запуска.</translation>
    </message>
    <message>
        <source>Launch {launch} of {kernel} cannot be captured: it was made in a callback, or while a user event was not yet set. Waiting for its buffers could hang the program.</source>
        <translation>Не удаётся сделать снимок запуска {launch} ядра {kernel}: он выполнен в функции обратного вызова или при ещё не установленном пользовательском событии. Ожидание его буферов могло бы подвесить программу.</translation>
    </message>
    <message>
        <source>Capture another launch of it.</source>
        <translation>Сделайте снимок другого запуска этого ядра.</translation>
    </message>
    <message>
        <source>Launch {launch} of {kernel} cannot be captured: the memory of one of its arguments could not be read.</source>
        <translation>Не удаётся сделать снимок запуска {launch} ядра {kernel}: память одного из аргументов не читается.</translation>
    </message>
    <message>
        <source>Launch {launch} of {kernel} could not be saved.</source>
        <translation>Не удалось сохранить запуск {launch} ядра {kernel}.</translation>
    </message>
    <message>
        <source>Free some space on the disk.</source>
        <translation>Освободите место на диске.</translation>
    </message>
    <message>
        <source>Launch {launch} of {kernel} cannot become an experiment. {text}</source>
        <translation>Запуск {launch} ядра {kernel} нельзя превратить в эксперимент. {text}</translation>
    </message>
    <message>
        <source>Make the experiment run with {values} first.</source>
        <translation>Сначала добейтесь, чтобы эксперимент выполнялся при {values}.</translation>
    </message>
    <message>
        <source>Use a larger problem, and check the experiment&apos;s bytes and operations.</source>
        <translation>Возьмите задачу побольше и проверьте число байтов и операций в эксперименте.</translation>
    </message>
    <message>
        <source>{buffer} has {count} elements with these values, and the expected result has {expected}.</source>
        <translation>При этих значениях длина {buffer} равна {count}, а у ожидаемого результата — {expected}.</translation>
    </message>
    <message>
        <source>The reference for {buffer} has the FillType {fill}, and is not used.</source>
        <translation>У эталона для {buffer} задан FillType {fill}, и он не используется.</translation>
    </message>
    <message>
        <source>Save the expected values in a file, and name it with the FillType BinaryRaw.</source>
        <translation>Сохраните ожидаемые значения в файл и укажите его с FillType BinaryRaw.</translation>
    </message>
    <message>
        <source>Run each again, as with --shard {first}/{count}, and merge again.</source>
        <translation>Запустите каждую снова, например с --shard {first}/{count}, и повторите объединение.</translation>
    </message>
    <message>
        <source>A file was left out. {text}</source>
        <translation>Один из файлов пропущен. {text}</translation>
    </message>
    <message>
        <source>This launch of {kernel} left its buffers as they were. So a kernel that does nothing would count as correct, and would win in the tuner.</source>
        <translation>Этот запуск ядра {kernel} не изменил свои буферы. Поэтому ядро, которое ничего не делает, считалось бы верным и победило бы при подборе.</translation>
    </message>
    <message>
        <source>If an earlier launch wrote the same results, capture that one.</source>
        <translation>Если те же результаты записал более ранний запуск, сделайте снимок того запуска.</translation>
    </message>
    <message>
        <source>If the program keeps a cache of binaries, empty it or switch it off.</source>
        <translation>Если программа ведёт кэш двоичного кода, очистите или отключите его.</translation>
    </message>
    <message>
        <source>This program runs without a desktop, and no GPU offers OpenCL.</source>
        <translation>Эта программа работает без рабочего стола, и ни один GPU не предоставляет OpenCL.</translation>
    </message>
    <message>
        <source>Some drivers hide the GPU from services and from logons over SSH.</source>
        <translation>Некоторые драйверы скрывают GPU от служб и от сеансов SSH.</translation>
    </message>
    <message>
        <source>{buffer}[{index}]{field} is {actual}, and should be {expected}. Elements that differ: {mismatches} of {count}. Test case: {at}.</source>
        <translation>{buffer}[{index}]{field} равно {actual}, а должно быть {expected}. Несовпадающих элементов: {mismatches} из {count}. Тестовый случай: {at}.</translation>
    </message>
    <message>
        <source>Test case: {at}.</source>
        <translation>Тестовый случай: {at}.</translation>
    </message>
    <message>
        <source>The program crashed. Test case: {at}.</source>
        <translation>Программа завершилась аварийно. Тестовый случай: {at}.</translation>
    </message>
    <message>
        <source>Test case: {at}. The program ended with an error: {text}</source>
        <translation>Тестовый случай: {at}. Программа завершилась с ошибкой: {text}</translation>
    </message>
    <message>
        <source>Choose another device.</source>
        <translation>Выберите другое устройство.</translation>
    </message>
    <message>
        <source>If it is a header, add its folder to the include folders. If it is a function, give it a body.</source>
        <translation>Если это заголовочный файл, добавьте его папку в папки #include. Если это функция, напишите её тело.</translation>
    </message>
    <message>
        <source>The driver&apos;s events gave no times for some commands, or impossible ones. Those commands are timed by the host&apos;s clock, which is less exact.</source>
        <translation>Для некоторых команд события драйвера не дали времени или дали невозможное. Эти команды замерены по часам хоста, что менее точно.</translation>
    </message>
    <message>
        <source>Update the driver. Until then, compare only launches of a millisecond or more.</source>
        <translation>Обновите драйвер. До тех пор сравнивайте только запуски длительностью от миллисекунды.</translation>
    </message>
    <message>
        <source>Memory limits the kernel: it moves {byteRate:prefixed}B/s, {memory} % of the measured peak of {bytePeak:prefixed}B/s. Data that fits a cache can exceed that peak.</source>
        <translation>Ядро ограничено памятью: оно передаёт {byteRate:prefixed}Б/с, то есть {memory} % от измеренного пика {bytePeak:prefixed}Б/с. Больше 100 % означает, что данные помещаются в кэш.</translation>
    </message>
    <message>
        <source>Check how it is spelt.</source>
        <translation>Проверьте написание.</translation>
    </message>
    <message>
        <source>The source defines {name} itself, so the kernel never sees the values to try.</source>
        <translation>Исходный текст сам определяет {name}, поэтому пробуемые значения до ядра не доходят.</translation>
    </message>
    <message>
        <source>Put that #define between #ifndef {name} and #endif.</source>
        <translation>Поместите этот #define между #ifndef {name} и #endif.</translation>
    </message>
    <message>
        <source>If {name} is a macro, give it a value: with -D{name}=… among the build options, or with --param {name}=… on the command line.</source>
        <translation>Если {name} — макрос, задайте ему значение: -D{name}=… в параметрах сборки или --param {name}=… в командной строке.</translation>
    </message>
    <message>
        <source>The kernel needs more local memory than the device has.</source>
        <translation>Ядру нужно больше локальной памяти, чем есть у устройства.</translation>
    </message>
    <message>
        <source>{file} was read as {count} padded points, but it may hold packed ones. {text}</source>
        <translation>Файл {file} прочитан как точки с выравниванием (их {count}), но точки в нём могут быть упакованы. {text}</translation>
    </message>
    <message>
        <source>If the points are padded, add “as raw” after the file&apos;s name.</source>
        <translation>Если точки выровнены, допишите после имени файла «as raw».</translation>
    </message>
    <message>
        <source>This would copy files from outside the experiment&apos;s folder: {files}.</source>
        <translation>Будут скопированы файлы вне папки эксперимента: {files}.</translation>
    </message>
    <message>
        <source>If others may see them, add --include-outside.</source>
        <translation>Если их можно показывать другим, добавьте --include-outside.</translation>
    </message>
    <message>
        <source>The report leaves out these files, which are outside the experiment&apos;s folder: {files}.</source>
        <translation>В отчёт не вошли файлы вне папки эксперимента: {files}.</translation>
    </message>
    <message>
        <source>The report leaves out the headers, because Clang could not tell which of them the kernel uses.</source>
        <translation>Заголовочные файлы не вошли в отчёт: Clang не смог определить, какие из них нужны ядру.</translation>
    </message>
    <message>
        <source>The largest error is {error}, at {buffer}[{index}].</source>
        <translation>Наибольшая ошибка равна {error}, в {buffer}[{index}].</translation>
    </message>
    <message>
        <source>Begin with that element. If the differences are only rounding, raise the tolerance: in Launch, or with --absolute or --relative.</source>
        <translation>Начните с этого элемента. Если дело только в округлении, увеличьте допуск: на панели «Запуск» или ключами --absolute и --relative.</translation>
    </message>
    <message>
        <source>Have a kernel write it. If it is only scratch memory of the reference, list the real results in “compare”.</source>
        <translation>Запишите его в ядре. Если это лишь рабочая память эталона, перечислите настоящие результаты в «compare».</translation>
    </message>
    <message>
        <source>The results change from run to run: {buffer}[{index}]{field} was {expected} once and {actual} another time. Elements that differ: {mismatches} of {count}.</source>
        <translation>Результаты меняются от прогона к прогону: {buffer}[{index}]{field} было один раз {expected}, а другой — {actual}. Различается элементов: {mismatches} из {count}.</translation>
    </message>
    <message>
        <source>This usually means a data race. Check can find it.</source>
        <translation>Обычно это гонка данных. Её может найти проверка.</translation>
    </message>
    <message>
        <source>Give the inputs varied values, such as random(-1, 1), and start the outputs with a value that cannot be right.</source>
        <translation>Задайте на входе разные значения, например random(-1, 1), а выходы заполните заведомо неверным значением.</translation>
    </message>
    <message>
        <source>The comparison proves little: all elements of {buffers} are the same, so a kernel that reads the wrong one would pass.</source>
        <translation>Сравнение мало что доказывает: все элементы {buffers} одинаковы, так что прошло бы и ядро, читающее не тот элемент.</translation>
    </message>
    <message>
        <source>Give the inputs varied values, such as random(-1, 1).</source>
        <translation>Задайте на входе разные значения, например random(-1, 1).</translation>
    </message>
    <message>
        <source>The results agree only because all elements of {buffers} are the same. With varied values there, the kernel and its reference differ.</source>
        <translation>Результаты совпадают лишь потому, что все элементы {buffers} одинаковы. При разных значениях ядро и эталон расходятся.</translation>
    </message>
    <message>
        <source>Give those inputs varied values, such as random(-1, 1), and check the indices.</source>
        <translation>Задайте этим входам разные значения, например random(-1, 1), и проверьте индексы.</translation>
    </message>
    <message>
        <source>{count} numbers of {buffer} lie outside the range that {file} can hold, and were clipped.</source>
        <translation>Числа из {buffer}, которые выходят за диапазон файла {file}, обрезаны. Таких чисел: {count}.</translation>
    </message>
    <message>
        <source>Scale them, or save the buffer as .npy to keep them exactly.</source>
        <translation>Измените их масштаб или сохраните буфер в .npy, чтобы ничего не потерять.</translation>
    </message>
    <message>
        <source>{call} returned {name} ({code}). The usual cause: {code:cause}</source>
        <translation>Вызов {call} вернул {name} ({code}). Обычная причина: {code:cause}</translation>
    </message>
    <message>
        <source>The result was wrong in {wrong} of {runs} runs. The buffers hold the first wrong one.</source>
        <translation>Прогонов с неверным результатом: {wrong} из {runs}. В буферах — первый неверный результат.</translation>
    </message>
    <message>
        <source>By the driver&apos;s events the kernels took {events:time}, but the host waited at least {host:time} for them in every run.</source>
        <translation>По событиям драйвера ядра заняли {events:time}, но хост в каждом прогоне ждал их не меньше {host:time}.</translation>
    </message>
    <message>
        <source>Do not rely on the event times here. Update the driver.</source>
        <translation>Не полагайтесь здесь на время по событиям. Обновите драйвер.</translation>
    </message>
    <message>
        <source>The results are right, but Check could not look at everything, so races cannot be ruled out.</source>
        <translation>Результаты верны, но проверка охватила не всё, поэтому гонки не исключены.</translation>
    </message>
    <message>
        <source>{lesson}: {text} needs one paragraph for each comment of the starter.</source>
        <translation>{lesson}: в {text} нужен один абзац на каждый комментарий заготовки.</translation>
    </message>
    <message>
        <source>It is not known whether the baseline does the same work: the two do not write the same buffers, or all their results are zero.</source>
        <translation>Неизвестно, выполняет ли база ту же работу: они пишут в разные буферы или все их результаты нулевые.</translation>
    </message>
    <message>
        <source>Give their results the same names, and inputs for which the results vary.</source>
        <translation>Дайте их результатам одинаковые имена и задайте входные данные, при которых результаты различны.</translation>
    </message>
    <message>
        <source>Pad each point to four numbers, or take a pointer to {scalar} and use vload3.</source>
        <translation>Дополните каждую точку до четырёх чисел или принимайте указатель на {scalar} и используйте vload3.</translation>
    </message>
    <message>
        <source>The machine&apos;s speed changed during the search: the same candidate took from {least:time} to {most:time}.</source>
        <translation>Во время поиска скорость машины менялась: один и тот же кандидат занимал от {least:time} до {most:time}.</translation>
    </message>
    <message>
        <source>Make the experiment&apos;s own values work, begin the other lists with values that do, or give it a reference.</source>
        <translation>Добейтесь, чтобы работали собственные значения эксперимента, начните остальные списки с рабочих значений или задайте эталон.</translation>
    </message>
    <message>
        <source>The driver&apos;s events give {time:time}, but by the host&apos;s clock the kernels take at least {host:time}.</source>
        <translation>События драйвера дают {time:time}, но по часам хоста ядра занимают не меньше {host:time}.</translation>
    </message>
    <message>
        <source>Update the driver.</source>
        <translation>Обновите драйвер.</translation>
    </message>
    <message>
        <source>These macros keep their values, because a candidate that skips work would not be noticed: {names}.</source>
        <translation>Эти макросы сохраняют свои значения, так как кандидат, пропускающий работу, остался бы незамеченным: {names}.</translation>
    </message>
    <message>
        <source>Make the comparison stronger, or name the values to try yourself.</source>
        <translation>Сделайте сравнение строже или сами укажите значения для перебора.</translation>
    </message>
    <message>
        <source>Choose the codebooks that encoded it (--codebooks). For a stream from FreeDV, they are in its 4stage_direct_split_vq.c. You can also have it decoded anyway (--force).</source>
        <translation>Выберите кодовые книги, которыми он закодирован (--codebooks). Для потока из FreeDV они лежат в его файле 4stage_direct_split_vq.c. Можно декодировать и так (--force).</translation>
    </message>
    <message>
        <source>{file} is text but not a table of numbers, so its bytes were read as {type}.</source>
        <translation>{file} — текст, но не таблица чисел, поэтому его байты прочитаны как {type}.</translation>
    </message>
    <message>
        <source>Add “as columns” after the file&apos;s name to see what is wrong with the table, or “as raw” if you want the raw bytes.</source>
        <translation>Допишите после имени файла «as columns», чтобы узнать, что не так с таблицей, или «as raw», если нужны именно байты.</translation>
    </message>
    <message>
        <source>The sizes of {kernel} must all have the same number of dimensions, from one to three.</source>
        <translation>У всех размеров {kernel} должно быть одинаковое число измерений, от одного до трёх.</translation>
    </message>
    <message>
        <source>The global size is {global}. Give the local size and the offset the same number of dimensions, or leave them out.</source>
        <translation>Глобальный размер — {global}. Задайте столько же измерений в локальном размере и смещении или не указывайте их.</translation>
    </message>
    <message>
        <source>The local size {local} is too big: a group of {kernel} holds at most {limit} work-items on this device, and at most {sides} per dimension.</source>
        <translation>Локальный размер {local} слишком велик: на этом устройстве число рабочих элементов в группе {kernel} — не более {limit}, а по измерениям — не более {sides}.</translation>
    </message>
    <message>
        <source>{kernel} is declared with reqd_work_group_size, so it cannot use another local size.</source>
        <translation>Ядро {kernel} объявлено с reqd_work_group_size и не допускает другого локального размера.</translation>
    </message>
    <message>
        <source>Keep its dimensions within {limit}.</source>
        <translation>Его размеры не должны превышать {limit}.</translation>
    </message>
    <message>
        <source>Use a multiple of {step}, or pass the offset as a separate argument.</source>
        <translation>Возьмите значение, кратное {step}, или передайте смещение отдельным аргументом.</translation>
    </message>
    <message>
        <source>{buffer} is an image, and this device does not support images.</source>
        <translation>{buffer} — изображение, а это устройство их не поддерживает.</translation>
    </message>
    <message>
        <source>The experiment gives a value for “{argument}”, which is not an argument of {kernel}.</source>
        <translation>В эксперименте задано значение для «{argument}», но у {kernel} нет такого аргумента.</translation>
    </message>
    <message>
        <source>Install Clang, or fix the error that stops the preprocessor.</source>
        <translation>Установите Clang или исправьте ошибку, на которой останавливается препроцессор.</translation>
    </message>
    <message>
        <source>The reference writes {buffer}, but no kernel of the experiment does: {buffer}[{index}]{field} is {actual}, and should be {expected}.</source>
        <translation>Эталон пишет в {buffer}, а ядра эксперимента — нет: {buffer}[{index}]{field} равно {actual}, а должно быть {expected}.</translation>
    </message>
    <message>
        <source>The comparison proves nothing about {buffers}: the expected values equal its initial values, so a kernel that never writes it would pass.</source>
        <translation>Сравнение ничего не говорит о {buffers}: ожидаемые значения совпадают с начальными, так что прошло бы и ядро, которое туда не пишет.</translation>
    </message>
    <message>
        <source>Run clwb doctor to find out why. If no driver is installed, install your GPU&apos;s, or PoCL to run on the CPU. On Debian and Ubuntu: sudo apt install pocl-opencl-icd</source>
        <translation>Чтобы узнать причину, выполните clwb doctor. Если драйвера нет, установите драйвер вашего GPU либо PoCL для работы на CPU. В Debian и Ubuntu: sudo apt install pocl-opencl-icd</translation>
    </message>
    <message>
        <source>No device was found by these drivers: {driver}.</source>
        <translation>Драйверы, не нашедшие устройств: {driver}.</translation>
    </message>
    <message>
        <source>Run clwb doctor to find out why.</source>
        <translation>Чтобы узнать причину, выполните clwb doctor.</translation>
    </message>
    <message>
        <source>This device&apos;s byte order differs from the computer&apos;s, which CL Workbench does not support.</source>
        <translation>Порядок байтов в числах у этого устройства не такой, как у компьютера; CL Workbench этого не поддерживает.</translation>
    </message>
    <message>
        <source>{buffer} is too close to the device&apos;s maximum buffer size to have guard zones.</source>
        <translation>Размер {buffer} слишком близок к пределу устройства: для защитных зон нет места.</translation>
    </message>
    <message>
        <source>Only a single launch without an offset can be split into parts.</source>
        <translation>Разбить на части можно только одиночный запуск без смещения.</translation>
    </message>
    <message>
        <source>A launch can be split into parts only if the kernel&apos;s source can be read.</source>
        <translation>Запуск можно разбить на части, только если удаётся разобрать исходный код ядра.</translation>
    </message>
    <message>
        <source>A split launch copies slices of its buffers.</source>
        <translation>При запуске по частям копируются фрагменты буферов.</translation>
    </message>
    <message>
        <source>{name} is an image, a sampler or a buffer with an offset, which a split launch cannot use.</source>
        <translation>{name} — изображение, сэмплер или буфер со смещением, а запуск по частям их не принимает.</translation>
    </message>
    <message>
        <source>The kernel calls {name}, which would give different values in each part of the launch.</source>
        <translation>Ядро вызывает функцию {name}, которая в каждой части запуска вернула бы другие значения.</translation>
    </message>
    <message>
        <source>Compute each work-item&apos;s position from get_global_id and get_local_id.</source>
        <translation>Определяйте позицию рабочего элемента по get_global_id и get_local_id.</translation>
    </message>
    <message>
        <source>Cannot determine which elements of {name} each part of the launch writes.</source>
        <translation>Невозможно определить, какие элементы {name} записывает каждая часть запуска.</translation>
    </message>
    <message>
        <source>Splitting the launch into parts changes the result in {name}.</source>
        <translation>Разбиение запуска на части меняет результат в {name}.</translation>
    </message>
    <message>
        <source>Name a device to use it anyway and see its error. Simulators are used only if you name them.</source>
        <translation>Укажите устройство явно, чтобы всё же использовать его и увидеть ошибку. Симуляторы выбираются только явно.</translation>
    </message>
    <message>
        <source>The guesses are based only on the names and types of the kernel&apos;s arguments.</source>
        <translation>Значения угаданы только по именам и типам аргументов ядра.</translation>
    </message>
    <message>
        <source>If the kernel needs other sizes, or inputs that match each other, set them yourself.</source>
        <translation>Если ядру нужны другие размеры или согласованные входные данные, задайте их.</translation>
    </message>
    <message>
        <source>A search over sizes can tell a watchdog timeout from a bad memory access. It makes the launch fail up to three more times.</source>
        <translation>Перебор размеров поможет отличить срабатывание сторожевого таймера от неверного обращения к памяти. При этом сбой повторится ещё до трёх раз.</translation>
    </message>
    <message>
        <source>Build or install CL Workbench again; clwb-worker must be in the same folder as the other programs.</source>
        <translation>Пересоберите или переустановите CL Workbench; clwb-worker должен лежать в одной папке с остальными программами.</translation>
    </message>
    <message>
        <source>The worker uses protocol version {theirs}, but this program uses version {ours}.</source>
        <translation>Рабочий процесс использует версию протокола {theirs}, а эта программа — {ours}.</translation>
    </message>
    <message>
        <source>The worker on {host} uses protocol version {theirs}, but this program uses version {ours}.</source>
        <translation>Рабочий процесс на {host} использует версию протокола {theirs}, а эта программа — {ours}.</translation>
    </message>
    <message>
        <source>Even a few work-groups did not finish in {seconds} s, a limit that includes extra time for the checks.</source>
        <translation>Даже несколько рабочих групп не завершились за {seconds} с, хотя этот лимит включает запас времени на проверки.</translation>
    </message>
    <message>
        <source>Try again: the next request reconnects.</source>
        <translation>Повторите попытку: при следующем запросе соединение установится заново.</translation>
    </message>
    <message>
        <source>To find out why, run: ssh {host} clwb doctor</source>
        <translation>Чтобы узнать причину, выполните: ssh {host} clwb doctor</translation>
    </message>
    <message>
        <source>The arguments match several versions of a function: {text}</source>
        <translation>Аргументы подходят к нескольким вариантам функции: {text}</translation>
    </message>
    <message>
        <source>A pointer without a qualifier is __private. Declare it __global, __constant or __local, to match what it points to.</source>
        <translation>Указатель без квалификатора считается __private. Объявите его как __global, __constant или __local — по памяти, на которую он указывает.</translation>
    </message>
    <message>
        <source>{name} is a reserved word of OpenCL C, so it cannot be a name.</source>
        <translation>{name} — зарезервированное слово OpenCL C, поэтому не может быть именем.</translation>
    </message>
    <message>
        <source>Rename it everywhere, for example to my_{name}.</source>
        <translation>Замените это имя везде, например на my_{name}.</translation>
    </message>
    <message>
        <source>Kernels return void, and cannot take size_t or unqualified pointers. Arrays have fixed sizes, and __local variables belong in a kernel.</source>
        <translation>Ядра возвращают void и не принимают ни size_t, ни указатели без квалификатора. Размеры массивов постоянны, а переменные __local объявляются в ядре.</translation>
    </message>
    <message>
        <source>Fix the first error; later ones often follow from it.</source>
        <translation>Исправьте первую ошибку: остальные часто вызваны ею.</translation>
    </message>
    <message>
        <source>Fix the reference, or remove it from the experiment.</source>
        <translation>Исправьте эталон или уберите его из эксперимента.</translation>
    </message>
    <message>
        <source>Keep the total size of the __local arrays within the device&apos;s CL_DEVICE_LOCAL_MEM_SIZE.</source>
        <translation>Уменьшите массивы __local, чтобы вместе они помещались в CL_DEVICE_LOCAL_MEM_SIZE устройства.</translation>
    </message>
    <message>
        <source>Clang is not installed, so the kernel&apos;s source cannot be read.</source>
        <translation>Clang не установлен, поэтому исходный код ядра нельзя разобрать.</translation>
    </message>
    <message>
        <source>Install Clang 15 or newer. Debian&apos;s and Ubuntu&apos;s package is clang.</source>
        <translation>Установите Clang 15 или новее. В Debian и Ubuntu пакет называется clang.</translation>
    </message>
    <message>
        <source>The driver builds this program, but Clang cannot read it: {text}</source>
        <translation>Драйвер собирает эту программу, но Clang не может её разобрать: {text}</translation>
    </message>
    <message>
        <source>The program is too large for Clang to analyse in time.</source>
        <translation>Программа слишком велика: Clang не успевает её проанализировать.</translation>
    </message>
    <message>
        <source>Move the kernel into a file of its own.</source>
        <translation>Перенесите ядро в отдельный файл.</translation>
    </message>
    <message>
        <source>The kernel has assembly that may touch memory.</source>
        <translation>В ядре есть ассемблерная вставка, которая может обращаться к памяти.</translation>
    </message>
    <message>
        <source>Check a plain OpenCL C version of it.</source>
        <translation>Проверьте его вариант на чистом OpenCL C.</translation>
    </message>
    <message>
        <source>It is not known what {name} does with memory.</source>
        <translation>Неизвестно, что {name} делает с памятью.</translation>
    </message>
    <message>
        <source>A goto, a switch or a ?: decides whether a barrier is reached, and may differ between work-items.</source>
        <translation>Дойдёт ли выполнение до барьера, решает goto, switch или ?:, и у разных рабочих элементов исход может быть разным.</translation>
    </message>
    <message>
        <source>Write it with if and loops.</source>
        <translation>Перепишите это место с помощью if и циклов.</translation>
    </message>
    <message>
        <source>This part of the language is not supported: {name}.</source>
        <translation>Эта конструкция языка не поддерживается: {name}.</translation>
    </message>
    <message>
        <source>In {kernel}, this condition may make some work-items of a group skip a barrier that the others reach.</source>
        <translation>В {kernel} из-за этого условия часть рабочих элементов группы может не дойти до барьера, до которого дойдут остальные.</translation>
    </message>
    <message>
        <source>Put the condition around the work, not around the barrier: all work-items of a group must reach it, or none.</source>
        <translation>Ставьте под условие работу, а не барьер: до него должны дойти либо все рабочие элементы группы, либо ни один.</translation>
    </message>
    <message>
        <source>A GPU may hang, and PoCL keeps running work-items that have already returned.</source>
        <translation>GPU может зависнуть, а PoCL продолжает выполнять рабочие элементы, уже вышедшие из ядра.</translation>
    </message>
    <message>
        <source>The result then depends on the order of the work-items, and no error is reported.</source>
        <translation>Тогда результат зависит от порядка рабочих элементов, а сообщения об ошибке нет.</translation>
    </message>
    <message>
        <source>This line computes in double, because the constant {constant} has no f suffix.</source>
        <translation>Эта строка вычисляется в double, потому что у константы {constant} нет суффикса f.</translation>
    </message>
    <message>
        <source>Write {constant}f, and likewise for the others, or build with -cl-single-precision-constant.</source>
        <translation>Напишите {constant}f и так же исправьте остальные либо собирайте с -cl-single-precision-constant.</translation>
    </message>
    <message>
        <source>Most GPUs take many times as long for a double as for a float.</source>
        <translation>На большинстве GPU операции с double во много раз медленнее, чем с float.</translation>
    </message>
    <message>
        <source>{name} is read here before anything has given it a value.</source>
        <translation>Переменная {name} читается здесь до того, как ей присвоено значение.</translation>
    </message>
    <message>
        <source>Initialise it where it is declared.</source>
        <translation>Инициализируйте её при объявлении.</translation>
    </message>
    <message>
        <source>The private memory of {kernel} overflows the CPU driver&apos;s stack of {stack:bytes}. It needs {bytes:bytes} for each work-item, most of it for {array}. Work-items on the stack at once: {items}.</source>
        <translation>Приватная память {kernel} переполняет стек драйвера CPU размером {stack:bytes}. На каждый рабочий элемент нужно {bytes:bytes}, в основном для {array}. Рабочих элементов в стеке одновременно: {items}.</translation>
    </message>
    <message>
        <source>Use smaller work-groups or a smaller array. On Linux, ulimit -s gives a larger stack.</source>
        <translation>Уменьшите рабочие группы или массив. В Linux стек можно увеличить командой ulimit -s.</translation>
    </message>
    <message>
        <source>The accesses could not be recorded.</source>
        <translation>Не удалось записать обращения.</translation>
    </message>
    <message>
        <source>Recording accesses needs Clang, which is not installed.</source>
        <translation>Для записи обращений нужен Clang, а он не установлен.</translation>
    </message>
    <message>
        <source>Install the package clang. Saved recordings open without it.</source>
        <translation>Установите пакет clang. Сохранённые записи открываются и без него.</translation>
    </message>
    <message>
        <source>The data that the device recorded for this run is not valid.</source>
        <translation>Данные, которые устройство записало в этом прогоне, некорректны.</translation>
    </message>
    <message>
        <source>Press F7, or run with --check, to find all such faults.</source>
        <translation>Чтобы найти все такие ошибки, нажмите F7 или выполните с --check.</translation>
    </message>
    <message>
        <source>Every work-group was recorded: {allGroups}.</source>
        <translation>Записаны все рабочие группы: {allGroups}.</translation>
    </message>
    <message>
        <source>Recorded: {groups} of {allGroups} work-groups, in {launches} of {allLaunches} launches.</source>
        <translation>Записано рабочих групп: {groups} из {allGroups}; запусков: {launches} из {allLaunches}.</translation>
    </message>
    <message>
        <source>For long-running work-groups, only the first steps are shown and counted.</source>
        <translation>У долго работающих групп показаны и учтены только первые шаги.</translation>
    </message>
    <message>
        <source>Check watched every work-item on {device} (work-groups: {groups}, launches: {launches}).</source>
        <translation>Проверка отследила все рабочие элементы на {device} (рабочих групп: {groups}, запусков: {launches}).</translation>
    </message>
    <message>
        <source>The experiment ran on {device} with guard zones of 64 KiB before and after each buffer that it may write.</source>
        <translation>Эксперимент выполнен на {device} с защитными зонами по 64 КиБ до и после каждого буфера, доступного для записи.</translation>
    </message>
    <message>
        <source>This does not cover reads, writes beyond the guard zones, images, __local memory, races, uninitialised values, barriers, or whether the result is right.</source>
        <translation>Чтения, записи дальше защитных зон, изображения, память __local, гонки, неинициализированные значения, барьеры и правильность результата не проверяются.</translation>
    </message>
    <message>
        <source>The cause may be a size or value that was guessed.</source>
        <translation>Причиной может быть угаданный размер или значение.</translation>
    </message>
    <message>
        <source>Only guard zones were used.</source>
        <translation>Использовались только защитные зоны.</translation>
    </message>
    <message>
        <source>They detect out-of-bounds writes, but not bad reads, races or uninitialised values.</source>
        <translation>Они выявляют запись за границами, но не ошибочные чтения, гонки или неинициализированные значения.</translation>
    </message>
    <message>
        <source>Races within a group of {kernel} were looked for only up to its barrier number {limit}.</source>
        <translation>Поиск гонок внутри группы {kernel} шёл только до её барьера номер {limit}.</translation>
    </message>
    <message>
        <source>Check a smaller size, or smaller work-groups.</source>
        <translation>Проверьте с меньшим размером или с меньшими рабочими группами.</translation>
    </message>
    <message>
        <source>A launch has more than {limit} work-groups, so a race between two of them may have been missed.</source>
        <translation>Число рабочих групп в запуске превышает {limit}, поэтому гонка между двумя из них могла остаться незамеченной.</translation>
    </message>
    <message>
        <source>Check a smaller size, or larger work-groups.</source>
        <translation>Проверьте с меньшим размером или с более крупными рабочими группами.</translation>
    </message>
    <message>
        <source>The kernel&apos;s work could not be counted.</source>
        <translation>Не удалось подсчитать объём работы ядра.</translation>
    </message>
    <message>
        <source>In group {group} of {kernel}, the work-items ask for different copies or events here. Times seen: {count}.</source>
        <translation>В группе {group} ядра {kernel} рабочие элементы запрашивают здесь разные копирования или события. Случаев: {count}.</translation>
    </message>
    <message>
        <source>The group makes one copy together, so all must give the same arguments.</source>
        <translation>Группа выполняет одно копирование сообща, поэтому аргументы у всех должны совпадать.</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} reads {element}, which no earlier launch has written. Times seen: {count}.</source>
        <translation>Рабочий элемент {item} ядра {kernel} читает {element}, куда не писал ни один из предыдущих запусков. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Let a kernel write it. If it is meant to start as 0, give the buffer the fill “zero”.</source>
        <translation>Пусть какое-нибудь ядро запишет это значение. Если вначале там должен быть 0, задайте буферу заполнение «zero».</translation>
    </message>
    <message>
        <source>{kernel} ends without waiting for this copy, or for an earlier one. Times seen: {count}.</source>
        <translation>{kernel} завершается, не дождавшись этого или более раннего копирования. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Pass its event to wait_group_events.</source>
        <translation>Передайте его событие в wait_group_events.</translation>
    </message>
    <message>
        <source>{kernel} waits here for an event that no copy has returned. Times seen: {count}.</source>
        <translation>{kernel} ждёт здесь событие, которое не было возвращено ни одним копированием. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Keep the event that async_work_group_copy returns.</source>
        <translation>Сохраните событие, которое возвращает async_work_group_copy.</translation>
    </message>
    <message>
        <source>This is not a race if the kernel&apos;s atomics and fences order the two accesses. Check cannot verify that.</source>
        <translation>Это не гонка, если атомарные операции и барьеры памяти в ядре упорядочивают эти два обращения. Проверка не может это установить.</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} writes {array}[{index}], but {array} has {size} elements. Times seen: {count}.</source>
        <translation>Рабочий элемент {item} ядра {kernel} пишет в {array}[{index}], но число элементов в {array} — {size}. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} reads {array}[{index}], but {array} has {size} elements. Times seen: {count}.</source>
        <translation>Рабочий элемент {item} ядра {kernel} читает {array}[{index}], но число элементов в {array} — {size}. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} uses index {index} in {array}, which has {size} elements. Times seen: {count}.</source>
        <translation>Рабочий элемент {item} ядра {kernel} использует индекс {index} в массиве {array}, число элементов которого — {size}. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} uses pixel {index} of {array}, whose size is {size}. Times seen: {count}.</source>
        <translation>Рабочий элемент {item} ядра {kernel} обращается к пикселю {index} изображения {array} размером {size}. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Guard the coordinates. For a read, a sampler with CLK_ADDRESS_CLAMP_TO_EDGE will also do.</source>
        <translation>Добавьте проверку координат. Для чтения подойдёт и сэмплер с CLK_ADDRESS_CLAMP_TO_EDGE.</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} uses a pointer that does not point into any buffer or variable. Times seen: {count}.</source>
        <translation>Рабочий элемент {item} ядра {kernel} использует указатель, который не указывает ни на буфер, ни на переменную. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Look for a null pointer, one that was never set, or an index far outside its array.</source>
        <translation>Ищите нулевой или неинициализированный указатель либо индекс далеко за границами массива.</translation>
    </message>
    <message>
        <source>Data race in {kernel}: work-item {item} reads {element}, which work-item {other} writes at {place}. Times seen: {count}.</source>
        <translation>Гонка данных в {kernel}: рабочий элемент {item} читает {element}, а рабочий элемент {other} пишет туда ({place}). Случаев: {count}.</translation>
    </message>
    <message>
        <source>Data race in {kernel}: work-item {item} writes {element}, which work-item {other} also writes at {place}. Times seen: {count}.</source>
        <translation>Гонка данных в {kernel}: рабочий элемент {item} пишет в {element}, и туда же пишет рабочий элемент {other} ({place}). Случаев: {count}.</translation>
    </message>
    <message>
        <source>Data race in {kernel}: work-item {item} uses {element} while another work-item does, and one of them writes it. Times seen: {count}.</source>
        <translation>Гонка данных в {kernel}: рабочий элемент {item} обращается к {element} одновременно с другим, и один из них туда пишет. Случаев: {count}.</translation>
    </message>
    <message>
        <source>The device has no room for the {bytes:bytes} needed to monitor this run.</source>
        <translation>На устройстве не хватает памяти: для отслеживания этого прогона нужно {bytes:bytes}.</translation>
    </message>
    <message>
        <source>No kernel writes {count} of the {size} elements of {buffer}. The first is {buffer}[{first}].</source>
        <translation>В {buffer} есть элементы, в которые не пишет ни одно ядро: {count} из {size}. Первый из них — {buffer}[{first}].</translation>
    </message>
    <message>
        <source>Compare the global size with the buffer&apos;s. If they are meant to stay 0, give the buffer the fill “zero”.</source>
        <translation>Сравните глобальный размер с размером буфера. Если они должны остаться нулями, задайте буферу заполнение «zero».</translation>
    </message>
    <message>
        <source>They are zeros here, but in a real program a new buffer can contain any values.</source>
        <translation>Здесь в них нули, но в настоящей программе новый буфер может содержать что угодно.</translation>
    </message>
    <message>
        <source>No kernel writes {count} of the {size} elements of {buffer}, though the reference has values for some of them. The first is {buffer}[{first}].</source>
        <translation>В {buffer} есть элементы, в которые не пишет ни одно ядро: {count} из {size}, хотя у эталона для некоторых из них есть значения. Первый из них — {buffer}[{first}].</translation>
    </message>
    <message>
        <source>The results are right, but this is still the starter code.</source>
        <translation>Результаты верны, но это всё ещё заготовка.</translation>
    </message>
    <message>
        <source>Clang is not installed, so only results were checked, and not races.</source>
        <translation>Clang не установлен, поэтому проверены только результаты, но не гонки.</translation>
    </message>
    <message>
        <source>Install the package clang for the whole check.</source>
        <translation>Для полной проверки установите пакет clang.</translation>
    </message>
    <message>
        <source>Counting needs Clang.</source>
        <translation>Для подсчёта нужен Clang.</translation>
    </message>
    <message>
        <source>On {device} the lesson&apos;s own solution is not much faster, so the speed goal was lowered to match.</source>
        <translation>На устройстве {device} решение из самого урока ненамного быстрее, поэтому цель по скорости соответственно снижена.</translation>
    </message>
    <message>
        <source>Your kernels&apos; speed-up over the starter is {ratio}×; the goal is {wanted}×. Best times by events, with correct results: yours {answer:time}, the starter&apos;s {starter:time}.</source>
        <translation>Ускорение ваших ядер относительно заготовки: {ratio}×; цель: {wanted}×. Лучшее время по событиям при верных результатах: у вас {answer:time}, у заготовки {starter:time}.</translation>
    </message>
    <message>
        <source>With transfers and launches, your speed-up over the starter is {ratio}×; the goal is {wanted}×. Best times by events, with correct results: yours {answer:time}, the starter&apos;s {starter:time}.</source>
        <translation>Ваше ускорение относительно заготовки с учётом передач и запусков: {ratio}×; цель: {wanted}×. Лучшее время по событиям при верных результатах: у вас {answer:time}, у заготовки {starter:time}.</translation>
    </message>
    <message>
        <source>Bytes of global memory requested: yours {answer}, the starter&apos;s {starter}. The ratio (starter ÷ yours) is {ratio}; the goal is {wanted}. </source>
        <translation>Запрошено байтов глобальной памяти: у вас {answer}, у заготовки {starter}. Отношение (заготовка ÷ ваш ответ): {ratio}; цель: {wanted}. </translation>
    </message>
    <message>
        <source>Global memory transactions: yours {answer}, the starter&apos;s {starter}. The ratio (starter ÷ yours) is {ratio}; the goal is {wanted}. The counts come from real accesses and a model of a GPU.</source>
        <translation>Транзакций с глобальной памятью: у вас {answer}, у заготовки {starter}. Отношение (заготовка ÷ ваш ответ): {ratio}; цель: {wanted}. Числа получены по настоящим обращениям и модели GPU.</translation>
    </message>
    <message>
        <source>Local memory bank passes: yours {answer}, the starter&apos;s {starter}. The ratio (starter ÷ yours) is {ratio}; the goal is {wanted}. The counts come from real accesses and a model of a GPU.</source>
        <translation>Проходов по банкам локальной памяти: у вас {answer}, у заготовки {starter}. Отношение (заготовка ÷ ваш ответ): {ratio}; цель: {wanted}. Числа получены по настоящим обращениям и модели GPU.</translation>
    </message>
    <message>
        <source>Loads and stores issued by warps: yours {answer}, the starter&apos;s {starter}. The ratio (starter ÷ yours) is {ratio}; the goal is {wanted}. The counts come from real accesses and a model of a GPU.</source>
        <translation>Операций чтения и записи, выданных варпами: у вас {answer}, у заготовки {starter}. Отношение (заготовка ÷ ваш ответ): {ratio}; цель: {wanted}. Числа получены по настоящим обращениям и модели GPU.</translation>
    </message>
    <message>
        <source>Look for a handle that is passed instead of its address, and for sizes that are too large.</source>
        <translation>Ищите дескриптор, переданный вместо своего адреса, и слишком большие размеры.</translation>
    </message>
    <message>
        <source>The program did not output {name}, with {count} elements.</source>
        <translation>Программа не вывела массив {name} (элементов: {count}).</translation>
    </message>
    <message>
        <source>Install gcc or clang, or name a compiler in the variable CC. The other lessons do not need one.</source>
        <translation>Установите gcc или clang либо укажите компилятор в переменной CC. Остальным урокам он не нужен.</translation>
    </message>
    <message>
        <source>The answer was still running after {seconds} s, and was stopped.</source>
        <translation>Ответ не завершил работу за {seconds} с и был остановлен.</translation>
    </message>
    <message>
        <source>Those elements should have stayed unchanged. A guard such as `if (i &lt; n)` is probably missing, or off by one.</source>
        <translation>Эти элементы не должны были измениться. Вероятно, проверки индекса вроде `if (i &lt; n)` нет или она ошибается на единицу.</translation>
    </message>
    <message>
        <source>The wrong elements were never written. No work-item computes their index.</source>
        <translation>В неверные ячейки ничего не записано. До их индексов не доходит ни один рабочий элемент.</translation>
    </message>
    <message>
        <source>That value is NaN or infinite. Look for a division by zero, or a variable that is read before it is set.</source>
        <translation>Это значение — NaN или бесконечность. Ищите деление на ноль или переменную, которую читают до присваивания.</translation>
    </message>
    <message>
        <source>The values are right but shifted by one position. An index is off by one.</source>
        <translation>Значения верны, но сдвинуты на одну позицию. В индексе ошибка на единицу.</translation>
    </message>
    <message>
        <source>All wrong values are off by the same factor. Look for a missing multiplication, division or sign.</source>
        <translation>Все неверные значения отличаются от верных одним и тем же множителем. Ищите пропущенное умножение, деление или знак.</translation>
    </message>
    <message>
        <source>Each answer ran in bubblewrap, with no network and no access to the course or other hand-ins, for at most {seconds} s and with {memory} MiB.</source>
        <translation>Каждый ответ выполнялся в bubblewrap, без сети и без доступа к курсу и чужим работам, не дольше {seconds} с и с {memory} МиБ памяти.</translation>
    </message>
    <message>
        <source>Install the package bubblewrap, or grade with an account or a machine that has no other data.</source>
        <translation>Установите пакет bubblewrap или оценивайте работы под учётной записью или на компьютере, где нет других данных.</translation>
    </message>
    <message>
        <source>Keep the starter&apos;s argument names and types: the check uses them to pass its data.</source>
        <translation>Сохраните имена и типы аргументов из заготовки: по ним проверка передаёт данные.</translation>
    </message>
    <message>
        <source>The reference of the lesson {lesson} gives no results. This is not a fault in the answer. Test case: {at}.</source>
        <translation>Эталон урока {lesson} не даёт результатов. Ответ здесь ни при чём. Тестовый случай: {at}.</translation>
    </message>
    <message>
        <source>{lesson}: the part “picture” of text.md has no text for {text}.</source>
        <translation>{lesson}: в разделе «picture» файла text.md нет подписи для {text}.</translation>
    </message>
    <message>
        <source>{lesson}: {text} fails, but is not recognised as the mistake that it is named after.</source>
        <translation>{lesson}: {text} не проходит проверку, но ошибка из имени файла не распознана.</translation>
    </message>
    <message>
        <source>The loader is installed with a driver.</source>
        <translation>Загрузчик ставится вместе с драйвером.</translation>
    </message>
    <message>
        <source>Run clwb doctor, and reinstall the driver that it names.</source>
        <translation>Выполните clwb doctor и переустановите названный им драйвер.</translation>
    </message>
    <message>
        <source>Run clwb doctor to see which, and disable one of them.</source>
        <translation>Узнайте с помощью clwb doctor, какие именно, и отключите один из них.</translation>
    </message>
    <message>
        <source>Run clwb doctor to find the cause.</source>
        <translation>Выполните clwb doctor: он определит причину.</translation>
    </message>
    <message>
        <source>Two work-items use the same memory, and nothing synchronises them.</source>
        <translation>Два рабочих элемента обращаются к одной памяти без синхронизации.</translation>
    </message>
    <message>
        <source>Name the vendor&apos;s ICD library there, or disable the entry.</source>
        <translation>Укажите там библиотеку ICD производителя или уберите запись.</translation>
    </message>
    <message>
        <source>The file is damaged, unreadable or not a library, and the loader skips it silently.</source>
        <translation>Файл повреждён, недоступен для чтения или не является библиотекой, и загрузчик молча пропускает его.</translation>
    </message>
    <message>
        <source>The driver {library}, named by {source}, crashed ({how}) at the step “{link:link}”. {text}</source>
        <translation>Драйвер {library}, указанный в {source}, аварийно завершился ({how}) на звене «{link:link}». {text}</translation>
    </message>
    <message>
        <source>Update the driver, or disable it. CL Workbench continues with the other drivers.</source>
        <translation>Обновите или отключите драйвер. CL Workbench продолжит работу с остальными.</translation>
    </message>
    <message>
        <source>Every driver is loaded during a program&apos;s first call, so this one crashes every OpenCL program, including clinfo.</source>
        <translation>Все драйверы загружаются при первом вызове в программе, поэтому из-за этого драйвера падает любая программа OpenCL, даже clinfo.</translation>
    </message>
    <message>
        <source>Update the driver, or disable it.</source>
        <translation>Обновите или отключите драйвер.</translation>
    </message>
    <message>
        <source>Its devices are listed, but a program that uses one crashes.</source>
        <translation>Его устройства есть в списке, но использующая их программа падает.</translation>
    </message>
    <message>
        <source>The driver {library}, named by {source}, did not answer in time at the step “{link:link}”.</source>
        <translation>Драйвер {library}, указанный в {source}, не ответил вовремя на звене «{link:link}».</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, update the driver or disable it. CL Workbench continues with the other drivers.</source>
        <translation>Перезагрузите компьютер. Если не поможет, обновите или отключите драйвер. CL Workbench продолжит работу с остальными.</translation>
    </message>
    <message>
        <source>The driver or its GPU is stuck, and every OpenCL program waits for it, including clinfo.</source>
        <translation>Драйвер или его GPU завис, и его ждёт любая программа OpenCL, даже clinfo.</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, update the driver or disable it.</source>
        <translation>Перезагрузите компьютер. Если не поможет, обновите или отключите драйвер.</translation>
    </message>
    <message>
        <source>Its devices are listed, but a program that uses one hangs. A machine under very heavy load can look the same.</source>
        <translation>Его устройства есть в списке, но использующая их программа зависает. Так же может выглядеть сильно перегруженный компьютер.</translation>
    </message>
    <message>
        <source>Update them, or disable one that you do not need. CL Workbench loads them one at a time.</source>
        <translation>Обновите их или отключите ненужный. CL Workbench загружает их по одному.</translation>
    </message>
    <message>
        <source>Every OpenCL program loads all of them, and crashes.</source>
        <translation>Любая программа OpenCL загружает их все и падает.</translation>
    </message>
    <message>
        <source>Every OpenCL program loads all of them, and hangs.</source>
        <translation>Любая программа OpenCL загружает их все и зависает.</translation>
    </message>
    <message>
        <source>Disable one that you do not need. CL Workbench loads them one at a time.</source>
        <translation>Отключите ненужный. CL Workbench загружает их по одному.</translation>
    </message>
    <message>
        <source>Check that the GPU&apos;s kernel driver is loaded, matches this library, and that you have permission to use it.</source>
        <translation>Убедитесь, что драйвер GPU в ядре ОС загружен, соответствует этой библиотеке и доступен вам.</translation>
    </message>
    <message>
        <source>It cannot reach its hardware. Programs that stop at the first error cannot use the other drivers either.</source>
        <translation>У него нет доступа к оборудованию. Программы, которые останавливаются на первой ошибке, не смогут использовать и остальные драйверы.</translation>
    </message>
    <message>
        <source>{device} fails at the step “{link:link}”: {call} returned {name} ({code}). {log}</source>
        <translation>Сбой {device} на звене «{link:link}»: вызов {call} вернул {name} ({code}). {log}</translation>
    </message>
    <message>
        <source>To use Rusticl, add the driver to that variable.</source>
        <translation>Чтобы использовать Rusticl, добавьте драйвер в эту переменную.</translation>
    </message>
    <message>
        <source>Rusticl&apos;s devices are disabled by default.</source>
        <translation>Устройства Rusticl по умолчанию отключены.</translation>
    </message>
    <message>
        <source>You do not have permission to use {node}, which belongs to the group {group}.</source>
        <translation>У вас нет прав на файл {node}, принадлежащий группе {group}.</translation>
    </message>
    <message>
        <source>Join the group that has access to it, then log out and in again.</source>
        <translation>Добавьте себя в группу с доступом к нему, затем выйдите из системы и войдите снова.</translation>
    </message>
    <message>
        <source>AMD&apos;s driver computes through that node, so its platform has no devices.</source>
        <translation>Драйвер AMD ведёт вычисления через этот файл устройства, поэтому его платформа пуста.</translation>
    </message>
    <message>
        <source>The driver was updated while the old module stayed loaded. Their versions must match.</source>
        <translation>Драйвер обновлён, а старый модуль остался загруженным. Их версии должны совпадать.</translation>
    </message>
    <message>
        <source>Library, firmware and kernel driver are installed separately, and must match.</source>
        <translation>Библиотека, прошивка и драйвер в ядре ОС ставятся отдельно и должны соответствовать друг другу.</translation>
    </message>
    <message>
        <source>No action is needed, unless two programs list different devices.</source>
        <translation>Ничего делать не нужно, если только разные программы не показывают разные устройства.</translation>
    </message>
    <message>
        <source>A toolkit has installed its own loader. It works, but may read different environment variables from the system&apos;s loader.</source>
        <translation>Какой-то SDK установил собственный загрузчик. Он работает, но может читать не те переменные окружения, что системный.</translation>
    </message>
    <message>
        <source>Point it at the system&apos;s folder. In a conda environment, installing ocl-icd-system does that permanently.</source>
        <translation>Укажите ему системную папку. В окружении conda для этого достаточно один раз установить ocl-icd-system.</translation>
    </message>
    <message>
        <source>OCL_ICD_DEFAULT_PLATFORM is “{value}”, which is not a valid platform number. Platforms: {count}, counted from 0.</source>
        <translation>OCL_ICD_DEFAULT_PLATFORM имеет значение «{value}», но платформы с таким номером нет. Платформ: {count}, нумерация с 0.</translation>
    </message>
    <message>
        <source>PoCL needs to write files to compile, so it offers no device without a cache folder.</source>
        <translation>При компиляции PoCL записывает файлы, поэтому без папки кэша он не предоставляет устройств.</translation>
    </message>
    <message>
        <source>Install all of PoCL, and register the library at its installed path.</source>
        <translation>Установите PoCL целиком и укажите библиотеку там, куда она установлена.</translation>
    </message>
    <message>
        <source>The loader and the headers are not a driver. Without a driver, clGetPlatformIDs returns -1001.</source>
        <translation>Загрузчик и заголовки — ещё не драйвер. Без него clGetPlatformIDs возвращает -1001.</translation>
    </message>
    <message>
        <source>A working driver is already installed. Another finding explains why the loader does not find it.</source>
        <translation>Рабочий драйвер уже установлен, ничего ставить не нужно. Почему загрузчик его не видит, сказано в другом пункте.</translation>
    </message>
    <message>
        <source>The loader reads only files in {vendors} whose names end in .icd, in lower case.</source>
        <translation>Загрузчик читает в {vendors} только файлы, имена которых оканчиваются на .icd строчными буквами.</translation>
    </message>
    <message>
        <source>Make it readable by all users.</source>
        <translation>Разрешите всем читать этот файл.</translation>
    </message>
    <message>
        <source>The loader skips it silently, so the driver may work only for root.</source>
        <translation>Загрузчик молча пропускает его, поэтому драйвер может работать только у root.</translation>
    </message>
    <message>
        <source>The loader skips it silently. The driver was probably removed.</source>
        <translation>Загрузчик молча пропускает её. Вероятно, драйвер удалён.</translation>
    </message>
    <message>
        <source>Remove it, or write the name of the driver&apos;s library into it.</source>
        <translation>Удалите файл или впишите в него имя библиотеки драйвера.</translation>
    </message>
    <message>
        <source>Khronos&apos; loader treats the empty name as the program itself, and programs hang at their first call.</source>
        <translation>Загрузчик Khronos принимает пустое имя за саму программу, и программы зависают на первом вызове.</translation>
    </message>
    <message>
        <source>Rewrite the file with only the library&apos;s name and one line feed.</source>
        <translation>Перезапишите файл, оставив только имя библиотеки и один перевод строки.</translation>
    </message>
    <message>
        <source>Loaders do not trim the text. A carriage return, a space, a byte order mark or a comment becomes part of the name.</source>
        <translation>Загрузчики ничего не отбрасывают. Возврат каретки, пробел, BOM или комментарий становятся частью имени.</translation>
    </message>
    <message>
        <source>Install the driver again, or correct the name and run ldconfig. If the driver is no longer needed, move the file out of the folder.</source>
        <translation>Переустановите драйвер или исправьте имя и выполните ldconfig. Если драйвер больше не нужен, уберите файл из папки.</translation>
    </message>
    <message>
        <source>The loader skips it silently. The driver was removed or moved.</source>
        <translation>Загрузчик молча пропускает запись. Драйвер удалён или перемещён.</translation>
    </message>
    <message>
        <source>The driver is only partly installed, and the loader skips it silently.</source>
        <translation>Драйвер установлен не полностью, и загрузчик молча пропускает его.</translation>
    </message>
    <message>
        <source>Install the driver for this architecture. If no program needs the other one, move its file out of the folder.</source>
        <translation>Установите драйвер для этой архитектуры. Если другой не нужен ни одной программе, уберите его файл.</translation>
    </message>
    <message>
        <source>The loader is installed with a driver, and no OpenCL program starts without it.</source>
        <translation>Загрузчик ставится вместе с драйвером, и без него не запустится ни одна программа OpenCL.</translation>
    </message>
    <message>
        <source>{library}, named by {source}, does not match this program: one is 32-bit and the other 64-bit (error {code}).</source>
        <translation>Разрядность библиотеки {library}, указанной в {source}, не та, что у этой программы (ошибка {code}).</translation>
    </message>
    <message>
        <source>The GPU works for graphics, but its driver came without OpenCL, as those from Windows Update sometimes do.</source>
        <translation>GPU выводит изображение, но его драйвер поставлен без OpenCL, как бывает с драйверами из Центра обновления Windows.</translation>
    </message>
    <message>
        <source>32-bit and 64-bit drivers are registered separately.</source>
        <translation>32-битные и 64-битные драйверы регистрируются отдельно.</translation>
    </message>
    <message>
        <source>Until then the loader skips its driver.</source>
        <translation>До тех пор загрузчик пропускает его драйвер.</translation>
    </message>
    <message>
        <source>With administrator rights the loader ignores the variable, so the driver is not found.</source>
        <translation>С правами администратора загрузчик игнорирует переменную, поэтому не находит драйвер.</translation>
    </message>
    <message>
        <source>The program&apos;s folder is searched first. An old loader lacks newer functions, and misses current GPU drivers.</source>
        <translation>Папка программы просматривается первой. В старом загрузчике нет части вызовов, и он не видит современных драйверов GPU.</translation>
    </message>
    <message>
        <source>Try logging on at the console. If it works there, start your programs there.</source>
        <translation>Попробуйте войти в систему с консоли. Если там всё работает, запускайте программы оттуда.</translation>
    </message>
    <message>
        <source>Give it a folder whose path has only ASCII characters.</source>
        <translation>Укажите ему папку, в пути к которой только символы ASCII.</translation>
    </message>
    <message>
        <source>PoCL cannot create its cache when the user name has such letters.</source>
        <translation>При таком имени пользователя PoCL не может создать кэш.</translation>
    </message>
    <message>
        <source>The launch passed at every size, including the full size.</source>
        <translation>Запуск прошёл при всех размерах, включая полный.</translation>
    </message>
    <message>
        <source>A bad access fails only when it hits unmapped memory. Check the kernel&apos;s indices anyway.</source>
        <translation>Неверное обращение даёт сбой, только когда попадает в несуществующую память. Всё же проверьте индексы в ядре.</translation>
    </message>
    <message>
        <source>With {failed} % of the work-items or more, the launch hit the experiment&apos;s own time limit. Up to {passed} % it passed, in {passedMs} ms.</source>
        <translation>Начиная с {failed} % рабочих элементов запуск упирался в лимит времени самого эксперимента. До {passed} % он проходил за {passedMs} мс.</translation>
    </message>
    <message>
        <source>With {passed} % of the work-items the launch passed, in {passedMs} ms. With {failed} % or more it failed, each time after {quickestMs} to {slowestMs} ms.</source>
        <translation>При {passed} % рабочих элементов запуск прошёл за {passedMs} мс. Начиная с {failed} % он давал сбой, каждый раз через {quickestMs}–{slowestMs} мс.</translation>
    </message>
    <message>
        <source>A failure that always comes after the same time is caused by the display&apos;s watchdog, which resets a GPU that stays busy too long.</source>
        <translation>Сбой всегда через одно и то же время вызывает сторожевой таймер дисплея: он сбрасывает GPU, который занят слишком долго.</translation>
    </message>
    <message>
        <source>With {passed} % of the work-items the launch passed, in {passedMs} ms. With {failed} % or more it failed, after {quickestMs} to {slowestMs} ms.</source>
        <translation>При {passed} % рабочих элементов запуск прошёл за {passedMs} мс. Начиная с {failed} % он давал сбой через {quickestMs}–{slowestMs} мс.</translation>
    </message>
    <message>
        <source>A watchdog would fail after the same time in each run, so this is an access outside a buffer.</source>
        <translation>Сторожевой таймер срабатывал бы каждый раз через одно и то же время; значит, это выход за границы буфера.</translation>
    </message>
    <message>
        <source>The trace has no host calls, so builds and enqueue times are unknown.</source>
        <translation>В трассе нет вызовов хоста, поэтому сборки и время постановки в очередь неизвестны.</translation>
    </message>
    <message>
        <source>Enqueue calls with no device times in the trace: {count}. Their work is counted as host time.</source>
        <translation>Постановок в очередь, для которых в трассе нет времени устройства: {count}. Их работа отнесена к хосту.</translation>
    </message>
    <message>
        <source>Launch overhead limits this run: {launches} launches of {each:time} each. For {idle} % of the time nothing runs.</source>
        <translation>Прогон ограничен накладными расходами на запуски: их {launches}, по {each:time} каждый. {idle} % времени ничего не выполняется.</translation>
    </message>
    <message>
        <source>Give each launch more work: loop inside the kernel, or handle many items at once. If this is the limit, a larger size takes about the same time.</source>
        <translation>Дайте каждому запуску больше работы: перенесите цикл в ядро или обрабатывайте много данных сразу. Если дело в этом, с ростом размера время почти не вырастет.</translation>
    </message>
    <message>
        <source>Use a larger problem, or give each work-item less work. If this is the limit, a larger size takes about the same time.</source>
        <translation>Увеличьте задачу или дайте каждому рабочему элементу меньшую её часть. Если дело в этом, с ростом размера время почти не вырастет.</translation>
    </message>
    <message>
        <source>Too few groups: {kernel} has {groups} for {units} compute units, and each group runs on only one unit.</source>
        <translation>Мало групп: у {kernel} их {groups}, вычислительных блоков — {units}, а группа выполняется только на одном.</translation>
    </message>
    <message>
        <source>Make the group size a multiple of {multiple}.</source>
        <translation>Сделайте размер группы кратным {multiple}.</translation>
    </message>
    <message>
        <source>Only moving fewer bytes can gain much: use smaller types, or do more work on each value that is read. If this is the limit, the time is proportional to the bytes at large sizes.</source>
        <translation>Заметно ускорить ядро можно, только передавая меньше байтов: возьмите типы поменьше или делайте больше работы с каждым прочитанным значением. Если дело в этом, на больших размерах время пропорционально числу байтов.</translation>
    </message>
    <message>
        <source>Do fewer operations, or cheaper ones such as native_ functions. If this is the limit, the time is proportional to the operations at large sizes.</source>
        <translation>Сократите число операций или возьмите более дешёвые, например функции native_. Если дело в этом, на больших размерах время пропорционально числу операций.</translation>
    </message>
    <message>
        <source>This device&apos;s peaks are needed to tell whether memory or arithmetic limits the kernel.</source>
        <translation>Чтобы понять, ограничено ли ядро памятью или вычислениями, нужны пики этого устройства.</translation>
    </message>
    <message>
        <source>Measure them under Machine &gt; Peak speeds, or with clwb peaks.</source>
        <translation>Измерьте их на странице «Компьютер &gt; Пиковые скорости» или командой clwb peaks.</translation>
    </message>
    <message>
        <source>The baseline does different work: its {buffer} has different contents or a different size.</source>
        <translation>База выполняет другую работу: у её буфера {buffer} другое содержимое или размер.</translation>
    </message>
    <message>
        <source>Keep that in mind when you read the speed-up.</source>
        <translation>Учитывайте это, оценивая ускорение.</translation>
    </message>
    <message>
        <source>Similar calls: {count}.</source>
        <translation>Таких вызовов: {count}.</translation>
    </message>
    <message>
        <source>The program continued after it.</source>
        <translation>После него программа продолжила работу.</translation>
    </message>
    <message>
        <source>Fix the first ones; clwb profile --calls lists them all.</source>
        <translation>Исправьте первые; полный список даёт clwb profile --calls.</translation>
    </message>
    <message>
        <source>Run the captured launch under Check, which names the line. After such an error the context cannot be used.</source>
        <translation>Откройте снимок запуска и нажмите «Найти ошибки»: проверка назовёт строку. После такой ошибки контекст непригоден.</translation>
    </message>
    <message>
        <source>Launch {launch} of {kernel} ended with {name} ({code}), and no call reported this to the program.</source>
        <translation>Запуск {launch} ядра {kernel} завершился с {name} ({code}), но ни один вызов не сообщил об этом программе.</translation>
    </message>
    <message>
        <source>The program crashed ({how}) while a kernel was running in it, most likely by an access outside a buffer.</source>
        <translation>Программа упала ({how}), когда в ней выполнялось ядро, — скорее всего из-за выхода за границы буфера.</translation>
    </message>
    <message>
        <source>Round trips waste time: the host launches a tiny kernel, mostly {kernel}, and waits for it. Round trips: {trips}. Each spends {each:time} in OpenCL calls, of which the kernels run for {work:time}, so {lost:time} is lost to copies and waits.</source>
        <translation>Время теряется на обменах с хостом: хост запускает крошечное ядро, чаще всего {kernel}, и ждёт его. Обменов: {trips}. Каждый занимает в вызовах OpenCL {each:time}, из которых ядра работают {work:time}, так что на копирование и ожидание уходит {lost:time}.</translation>
    </message>
    <message>
        <source>{buffer} is uploaded again with data that seems unchanged, though nothing has written to it. Needless uploads: {count}, of {bytes:bytes} in total.</source>
        <translation>В {buffer} снова передаются, по-видимому, те же данные, хотя в него ничего не записывали. Лишних передач: {count}, всего {bytes:bytes}.</translation>
    </message>
    <message>
        <source>Buffers are created in a loop, between launches; the most common size is {size:bytes}. Buffers: {count}; loop iterations: {rounds}. Creating them took {ns:time}, and drivers add more cost at their first use.</source>
        <translation>Буферы создаются в цикле, между запусками, чаще всего размером {size:bytes}. Буферов: {count}, итераций: {rounds}. Их создание заняло {ns:time}, а часть затрат драйверы откладывают до первого использования.</translation>
    </message>
    <message>
        <source>The devices take turns instead of working in parallel. Device switches: {turns}. They had kernels to run for {busy:time}, but overlapped for only {together:time}.</source>
        <translation>Устройства работают по очереди. Смен устройства: {turns}. Они были заняты ядрами {busy:time}, из них одновременно — {together:time}.</translation>
    </message>
    <message>
        <source>That does no harm at the end of a program. Release them if this code might ever run in a loop.</source>
        <translation>В конце программы это безвредно. Освобождайте их, если этот код может оказаться в цикле.</translation>
    </message>
    <message>
        <source>The first launch of each kernel waited before it ran, for {ns:time} in total. The driver probably generated code then.</source>
        <translation>Первый запуск каждого ядра начинался с задержкой, в сумме {ns:time}. Вероятно, в это время драйвер генерировал код.</translation>
    </message>
    <message>
        <source>No action is needed, unless it lists different devices from clwb devices.</source>
        <translation>Ничего делать не нужно, если она видит те же устройства, что и clwb devices.</translation>
    </message>
    <message>
        <source>That loader has its own folder of drivers. Install ocl-icd-system in the environment to add the system&apos;s.</source>
        <translation>У этого загрузчика своя папка драйверов. Чтобы добавить системные, установите в окружение ocl-icd-system.</translation>
    </message>
    <message>
        <source>Nothing was recorded, because the program&apos;s loader {loader} does not support layers.</source>
        <translation>Ничего не записано: загрузчик программы {loader} не поддерживает слои.</translation>
    </message>
    <message>
        <source>The recording ends early: the disk was full, or the process reached the limit of {limit:bytes}. The program kept running.</source>
        <translation>Запись обрывается: диск заполнился или процесс достиг предела в {limit:bytes}. Программа продолжила работу.</translation>
    </message>
    <message>
        <source>A file of the recording is cut off or damaged. It was read up to that point.</source>
        <translation>Один из файлов записи обрезан или повреждён. Прочитана его уцелевшая часть.</translation>
    </message>
    <message>
        <source>Launch {launch} of {kernel} was not captured. Launches of this kernel: {count}.</source>
        <translation>Снимок запуска {launch} ядра {kernel} не сделан. Всего его запусков: {count}.</translation>
    </message>
    <message>
        <source>Choose an earlier launch. Launches are counted separately in each process.</source>
        <translation>Выберите более ранний запуск. В каждом процессе запуски считаются отдельно.</translation>
    </message>
    <message>
        <source>{kernel} has no argument {argument}. Number of arguments: {count}.</source>
        <translation>У ядра {kernel} нет аргумента {argument}. Всего аргументов: {count}.</translation>
    </message>
    <message>
        <source>Argument {argument} of {kernel} was not set correctly for __local memory, which takes only a size.</source>
        <translation>Аргумент {argument} ядра {kernel} задан не так, как требует память __local: ей нужен только размер.</translation>
    </message>
    <message>
        <source>Argument {argument} of {kernel} was given {size:bytes}, but its type takes {declared:bytes}.</source>
        <translation>Аргументу {argument} ядра {kernel} передано {size:bytes}, а его тип занимает {declared:bytes}.</translation>
    </message>
    <message>
        <source>Use the matching cl_ type. A 3-component vector takes as much space as a 4-component one.</source>
        <translation>Используйте соответствующий тип cl_. Вектор из трёх компонентов занимает столько же, сколько из четырёх.</translation>
    </message>
    <message>
        <source>Argument {argument} of {kernel} was given something that is not a valid buffer.</source>
        <translation>Аргументу {argument} ядра {kernel} передано нечто, что не является действующим буфером.</translation>
    </message>
    <message>
        <source>A range of {size:bytes} at offset {offset} goes past the end of a buffer of {bytes:bytes}.</source>
        <translation>Область в {size:bytes} со смещения {offset} выходит за конец буфера размером {bytes:bytes}.</translation>
    </message>
    <message>
        <source>Check how the size is calculated, or skip the launch.</source>
        <translation>Проверьте расчёт размера или пропускайте такой запуск.</translation>
    </message>
    <message>
        <source>clEnqueueWaitForEvents orders the queue, and does not make the host wait. Some drivers abort the program when it is called.</source>
        <translation>clEnqueueWaitForEvents упорядочивает очередь, но не заставляет хост ждать. Некоторые драйверы на этом вызове завершают программу.</translation>
    </message>
    <message>
        <source>A {type} takes {size} bytes, but argument {argument} of {kernel} has {bytes} bytes, which match {count} packed points of {packed}: one for each work-item.</source>
        <translation>Размер {type} в байтах — {size}, а аргумента {argument} ядра {kernel} — {bytes}. Это упакованные точки (их {count}, байтов в каждой: {packed}), по одной на рабочий элемент.</translation>
    </message>
    <message>
        <source>The finalists were chosen with that in mind, and timed again alternately. For steadier times, close other programs and let the device cool.</source>
        <translation>Финалисты выбраны с учётом этого и замерены снова, по очереди. Чтобы время было стабильнее, закройте другие программы и дайте устройству остыть.</translation>
    </message>
    <message>
        <source>A tuned parameter must not change the problem. If this buffer is only scratch memory, list the real results in the reference&apos;s “compare”.</source>
        <translation>Подбираемый параметр не должен менять задачу. Если этот буфер вспомогательный, перечислите результаты в поле «compare» эталона.</translation>
    </message>
    <message>
        <source>Of {count} shards, these are missing or unfinished: {missing}. The best candidate may be in one of them.</source>
        <translation>Всего частей: {count}; отсутствуют или не закончены: {missing}. Лучший кандидат может оказаться в одной из них.</translation>
    </message>
    <message>
        <source>The experiment has no reference, so candidates are checked against the results of {values}. The experiment does not run with those values.</source>
        <translation>У эксперимента нет эталона, поэтому кандидаты сверяются с результатами при {values}. С этими значениями он не запускается.</translation>
    </message>
    <message>
        <source>The expected results could not be computed, so no candidate can be checked.</source>
        <translation>Не удалось получить ожидаемые результаты, поэтому кандидатов нельзя проверить.</translation>
    </message>
    <message>
        <source>No candidate was correct. The most common failure occurred with {values}.</source>
        <translation>Ни один кандидат не дал верного результата. Самый частый сбой — как при {values}.</translation>
    </message>
    <message>
        <source>A time of {time:time} is too short to be realistic.</source>
        <translation>Время {time:time} неправдоподобно мало.</translation>
    </message>
    <message>
        <source>Neither the source nor the experiment uses {name}, so its value makes no difference.</source>
        <translation>{name} не используется ни в исходном тексте, ни в эксперименте, поэтому все значения равнозначны.</translation>
    </message>
    <message>
        <source>With these codebooks the spectra of {file} change randomly, so it would decode to noise. It was most likely made with other codebooks.</source>
        <translation>С этими кодовыми книгами спектры {file} скачут беспорядочно, и при декодировании получится шум. Скорее всего, поток создан с другими кодовыми книгами.</translation>
    </message>
    <message>
        <source>The sound of stream {stream} in repeat {repeat} differs from the first copy of the same input.</source>
        <translation>Звук потока {stream} в повторе {repeat} отличается от звука первой копии тех же входных данных.</translation>
    </message>
    <message>
        <source>Start with the kernel step that computes it: the traced values before it are correct.</source>
        <translation>Начните с шага ядра, который его вычисляет: все отслеживаемые значения до него верны.</translation>
    </message>
    <message>
        <source>The search resumed from its checkpoint. Keys searched before: {count}.</source>
        <translation>Поиск продолжен с контрольной точки. Ранее проверено ключей: {count}.</translation>
    </message>
    <message>
        <source>No key is skipped, but if the program is killed, more keys will be searched again.</source>
        <translation>Ни один ключ не будет пропущен, но после принудительного завершения больше ключей придётся проверить заново.</translation>
    </message>
    <message>
        <source>Until that is fixed, each search begins by timing the cores.</source>
        <translation>Пока это не исправлено, каждый поиск будет начинаться с замера вариантов.</translation>
    </message>
    <message>
        <source>Run them again with the same --shard and --checkpoint. Each resumes where it stopped.</source>
        <translation>Запустите их снова с теми же --shard и --checkpoint. Каждая продолжится с места остановки.</translation>
    </message>
    <message>
        <source>There is more than can be recorded. Only the first {count} are listed.</source>
        <translation>Записать всё невозможно. Показаны только первые: {count}.</translation>
    </message>
    <message>
        <source>Use a smaller size.</source>
        <translation>Уменьшите размер.</translation>
    </message>
    <message>
        <source>All wrong elements are in the last work-group.</source>
        <translation>Все неверные элементы — в последней рабочей группе.</translation>
    </message>
    <message>
        <source>Only the first work-group is right.</source>
        <translation>Верна только первая рабочая группа.</translation>
    </message>
    <message>
        <source>The wrong elements are those from {first} to {last}.</source>
        <translation>Неверны элементы с {first} по {last}.</translation>
    </message>
    <message>
        <source>The wrong elements repeat at a distance of {period}.</source>
        <translation>Неверные элементы повторяются с шагом {period}.</translation>
    </message>
    <message>
        <source>All wrong elements are at the edges of work-groups.</source>
        <translation>Все неверные элементы — на краях рабочих групп.</translation>
    </message>
    <message>
        <source>All wrong elements are in row {first}.</source>
        <translation>Все неверные элементы — в строке {first}.</translation>
    </message>
    <message>
        <source>All wrong elements are in column {first}.</source>
        <translation>Все неверные элементы — в столбце {first}.</translation>
    </message>
    <message>
        <source>All wrong elements are in rows {first} to {last}.</source>
        <translation>Все неверные элементы — в строках с {first} по {last}.</translation>
    </message>
    <message>
        <source>All wrong elements are in columns {first} to {last}.</source>
        <translation>Все неверные элементы — в столбцах с {first} по {last}.</translation>
    </message>
    <message>
        <source>Every edge is wrong, and the inside is right.</source>
        <translation>Неверны все края, а середина верна.</translation>
    </message>
    <message>
        <source>All wrong elements are at the edges.</source>
        <translation>Все неверные элементы — по краям.</translation>
    </message>
    <message>
        <source>Only the diagonal is right, as if rows and columns were swapped.</source>
        <translation>Верна только диагональ, как будто строки и столбцы перепутаны.</translation>
    </message>
    <message>
        <source>The caches were emptied before each repeat. That shows as a gap, and is no part of the kernel&apos;s time.</source>
        <translation>Перед каждым повтором кэши очищались. Это видно как пауза и не входит во время ядра.</translation>
    </message>
    <message>
        <source>This replay differs from the run: {buffer}[{index}]{field} is {actual} here, and was {expected}.</source>
        <translation>Этот повтор отличается от прогона: {buffer}[{index}]{field} здесь равно {actual}, а было {expected}.</translation>
    </message>
    <message>
        <source>A race, a bad access or the order of atomics can do that.</source>
        <translation>Причиной может быть гонка, недопустимое обращение или порядок атомарных операций.</translation>
    </message>
    <message>
        <source>The kernel could not be recorded for debugging.</source>
        <translation>Не удалось записать ядро для отладки.</translation>
    </message>
    <message>
        <source>The smallest case that was found to fail is {values}. Cases tried: {cases}.</source>
        <translation>Наименьший найденный случай с ошибкой: {values}. Проверено случаев: {cases}.</translation>
    </message>
    <message>
        <source>No case failed. Cases tried: {cases}.</source>
        <translation>Ни один случай не дал ошибки. Проверено случаев: {cases}.</translation>
    </message>
    <message>
        <source>Random values stay within each buffer&apos;s range. To try negative or huge ones, widen it, as in random(-1000, 1000).</source>
        <translation>Случайные значения не выходят за диапазон буфера. Чтобы проверить отрицательные или огромные, расширьте его, например: random(-1000, 1000).</translation>
    </message>
    <message>
        <source>Each was checked for faults and compared with the reference. Other inputs may still fail.</source>
        <translation>Каждый случай проверен на ошибки и сравнён с эталоном. На других данных ошибка всё же возможна.</translation>
    </message>
    <message>
        <source>The sizes were {values}.</source>
        <translation>Размеры: {values}.</translation>
    </message>
    <message>
        <source>All had the same size.</source>
        <translation>Размер во всех случаях был один.</translation>
    </message>
    <message>
        <source>No case had a fault, but no result was compared. Cases tried: {cases}.</source>
        <translation>Ошибок не найдено, но результаты ни с чем не сравнивались. Проверено случаев: {cases}.</translation>
    </message>
    <message>
        <source>Give the experiment a reference, or name another version of the kernel with --against.</source>
        <translation>Задайте эталон в эксперименте или укажите другую версию ядра через --against.</translation>
    </message>
    <message>
        <source>The kernel does not compile for {target}: {text}</source>
        <translation>Ядро не компилируется для {target}: {text}</translation>
    </message>
    <message>
        <source>If the compiler does not know that GPU, install a newer one.</source>
        <translation>Если компилятор не знает этот GPU, установите более новый.</translation>
    </message>
    <message>
        <source>libclc lacks {functions}, so the registers and the occupancy of {kernel} are not known.</source>
        <translation>В libclc нет {functions}, поэтому регистры и занятость для {kernel} неизвестны.</translation>
    </message>
    <message>
        <source>libclc lacks {functions}, so the file cannot be compiled for {kernel}.</source>
        <translation>В libclc нет {functions}, поэтому файл нельзя скомпилировать для {kernel}.</translation>
    </message>
    <message>
        <source>The instructions are PTX, since NVIDIA&apos;s nvdisasm was not found.</source>
        <translation>Показаны инструкции PTX, так как nvdisasm от NVIDIA не найден.</translation>
    </message>
    <message>
        <source>Put it on the PATH to see the machine code.</source>
        <translation>Добавьте его в PATH, чтобы увидеть машинный код.</translation>
    </message>
    <message>
        <source>Compiling for another GPU needs Clang and libclc, its library of built-in functions.</source>
        <translation>Для компиляции под другой GPU нужны Clang и libclc — его библиотека встроенных функций.</translation>
    </message>
    <message>
        <source>Install your distribution&apos;s libclc, and a Clang that is at least as new. CLWB_LIBCLC can name the library&apos;s folder.</source>
        <translation>Установите libclc из своего дистрибутива и Clang не старше неё. Папку библиотеки можно указать в CLWB_LIBCLC.</translation>
    </message>
    <message>
        <source>Compiling for NVIDIA&apos;s GPUs needs NVIDIA&apos;s ptxas.</source>
        <translation>Для компиляции под GPU NVIDIA нужен ptxas от NVIDIA.</translation>
    </message>
    <message>
        <source>Install the CUDA Toolkit, or the Python packages nvidia-cuda-nvcc and nvidia-cuda-nvdisasm, and put ptxas and nvdisasm on the PATH.</source>
        <translation>Установите CUDA Toolkit или пакеты Python nvidia-cuda-nvcc и nvidia-cuda-nvdisasm и добавьте ptxas и nvdisasm в PATH.</translation>
    </message>
    <message>
        <source>Compiling for Intel&apos;s GPUs needs Intel&apos;s ocloc.</source>
        <translation>Для компиляции под GPU Intel нужен ocloc от Intel.</translation>
    </message>
    <message>
        <source>Install intel-ocloc from Intel&apos;s compute runtime, and put ocloc on the PATH. Debian 12 has it in intel-opencl-icd.</source>
        <translation>Установите intel-ocloc из Intel compute runtime и добавьте ocloc в PATH. В Debian 12 он входит в intel-opencl-icd.</translation>
    </message>
    <message>
        <source>The costs of this device&apos;s operations could not be measured.</source>
        <translation>Не удалось измерить стоимость операций на этом устройстве.</translation>
    </message>
    <message>
        <source>{name} takes about {share} % of the time, in {count} calls.</source>
        <translation>{name} занимает около {share} % времени; вызовов: {count}.</translation>
    </message>
    <message>
        <source>On most GPUs {other} is much faster, but less exact. Or compute the value once, or look it up in a table.</source>
        <translation>На большинстве GPU {other} намного быстрее, но менее точна. Либо вычислите значение один раз или берите его из таблицы.</translation>
    </message>
    <message>
        <source>Call it less often: compute the value once, or look it up in a table.</source>
        <translation>Вызывайте её реже: вычислите значение один раз или берите его из таблицы.</translation>
    </message>
    <message>
        <source>Division takes about {share} % of the time here.</source>
        <translation>Деление занимает здесь около {share} % времени.</translation>
    </message>
    <message>
        <source>Multiply by the reciprocal, computed once, or use native_divide.</source>
        <translation>Умножайте на обратную величину, вычисленную один раз, или используйте native_divide.</translation>
    </message>
    <message>
        <source>Integer division takes about {share} % of the time here.</source>
        <translation>Целочисленное деление занимает здесь около {share} % времени.</translation>
    </message>
    <message>
        <source>Make the divisor a constant, best a power of two, or step the quotient and the remainder along with the loop.</source>
        <translation>Сделайте делитель константой, лучше степенью двойки, или обновляйте частное и остаток по ходу цикла.</translation>
    </message>
    <message>
        <source>A constant without f makes this line compute in double, which takes about {share} % of the time.</source>
        <translation>Из-за константы без f эта строка считается в double, что занимает около {share} % времени.</translation>
    </message>
    <message>
        <source>Add f to each constant, as in 0.5f.</source>
        <translation>Добавьте f к каждой константе, например 0.5f.</translation>
    </message>
    <message>
        <source>A warp needs {needed} transactions for {array} where {best} would do, which takes about {share} % of the time.</source>
        <translation>Варпу нужно транзакций для {array}: {needed}, хотя хватило бы {best}. Это занимает около {share} % времени.</translation>
    </message>
    <message>
        <source>Let neighbouring work-items use neighbouring elements: change the index or the layout of the data, or go through local memory.</source>
        <translation>Пусть соседние рабочие элементы обращаются к соседним элементам массива: измените индекс или раскладку данных либо используйте локальную память.</translation>
    </message>
    <message>
        <source>Neighbouring elements belong to get_global_id(1), but a warp runs along dimension 0. Swap the two.</source>
        <translation>Соседние элементы соответствуют get_global_id(1), а варп идёт вдоль измерения 0. Поменяйте их местами.</translation>
    </message>
    <message>
        <source>This goes through {array} in steps of {stride:bytes}, so each access needs another cache line. That takes about {share} % of the time.</source>
        <translation>Обход {array} идёт с шагом {stride:bytes}, поэтому каждому обращению нужна новая строка кэша. Это занимает около {share} % времени.</translation>
    </message>
    <message>
        <source>This jumps about in {array}, which takes about {share} % of the time.</source>
        <translation>Обращения к {array} разбросаны, что занимает около {share} % времени.</translation>
    </message>
    <message>
        <source>Order the data or the work so that accesses stay near each other, or make the array small enough for a cache.</source>
        <translation>Упорядочьте данные или работу так, чтобы обращения шли рядом, или уменьшите массив до размера кэша.</translation>
    </message>
    <message>
        <source>Bank conflicts: a warp needs {needed} passes for {array}, which takes about {share} % of the time.</source>
        <translation>Конфликты банков: варпу нужно проходов для {array}: {needed}. Это занимает около {share} % времени.</translation>
    </message>
    <message>
        <source>Make each row of {array} one element longer, or let neighbouring work-items use neighbouring words.</source>
        <translation>Удлините каждую строку {array} на один элемент или пусть соседние рабочие элементы обращаются к соседним словам.</translation>
    </message>
    <message>
        <source>Only {active} % of a warp is active on this line, which takes about {share} % of the time.</source>
        <translation>На этой строке активно лишь {active} % варпа, а занимает она около {share} % времени.</translation>
    </message>
    <message>
        <source>Give neighbouring work-items the same path: sort the work, or number it so that the busy ones come first.</source>
        <translation>Пусть соседние рабочие элементы идут одним путём: отсортируйте работу или пронумеруйте её так, чтобы занятые шли первыми.</translation>
    </message>
    <message>
        <source>{array} has an index that is known only at run time, so its {bytes:bytes} lie in slow memory and not in registers. Here that takes about {share} % of the time.</source>
        <translation>Индекс {array} известен только при выполнении, поэтому массив ({bytes:bytes}) лежит в медленной памяти, а не в регистрах. Здесь это занимает около {share} % времени.</translation>
    </message>
    <message>
        <source>Index it only with constants and loop counters, compute the value when it is needed, or move it to local memory.</source>
        <translation>Индексируйте его только константами и счётчиками циклов, вычисляйте значение по месту или перенесите его в локальную память.</translation>
    </message>
    <message>
        <source>{users} work-items of a group read each element of {array} from global memory, which takes about {share} % of the time.</source>
        <translation>Каждый элемент {array} читают из глобальной памяти несколько рабочих элементов группы ({users}), что занимает около {share} % времени.</translation>
    </message>
    <message>
        <source>Load a tile into local memory once, or let each work-item compute several results from one read.</source>
        <translation>Один раз загрузите блок в локальную память или пусть каждый рабочий элемент считает несколько результатов по одному чтению.</translation>
    </message>
    <message>
        <source>Keep the value in a variable, and store it after the loop. If the buffers never overlap, restrict lets the compiler do that.</source>
        <translation>Храните значение в переменной и запишите его после цикла. Если буферы не пересекаются, с restrict это сделает компилятор.</translation>
    </message>
    <message>
        <source>Let each group, or each work-item, add up many values in a copy of its own, and add that to {array} once.</source>
        <translation>Пусть каждая группа или каждый рабочий элемент суммирует много значений в своей копии и прибавляет её к {array} один раз.</translation>
    </message>
    <message>
        <source>Add up in a private variable first, or keep several copies of {array}.</source>
        <translation>Сначала суммируйте в частной переменной или заведите несколько копий {array}.</translation>
    </message>
    <message>
        <source>What limits this kernel is not known yet.</source>
        <translation>Что ограничивает это ядро, пока неизвестно.</translation>
    </message>
    <message>
        <source>The kernel reaches neither limit: {memory} % of the measured bandwidth and {arithmetic} % of the arithmetic peak.</source>
        <translation>Ядро не достигает ни одного предела: {memory} % измеренной пропускной способности и {arithmetic} % пика арифметики.</translation>
    </message>
    <message>
        <source>All buffers, {bytes:bytes}, fit the device&apos;s cache of {cache:bytes}, so the kernel may be faster here than on fresh data.</source>
        <translation>Все буферы ({bytes:bytes}) помещаются в кэш устройства ({cache:bytes}), поэтому ядро может работать здесь быстрее, чем на свежих данных.</translation>
    </message>
    <message>
        <source>To see, choose Run &gt; Run with a Cold Cache, or add --cold-cache.</source>
        <translation>Чтобы проверить, выберите «Выполнение &gt; Выполнить с холодным кэшем» или добавьте --cold-cache.</translation>
    </message>
    <message>
        <source>The last repeats took {slower} % longer than the first. The device may be slowing down as it warms up.</source>
        <translation>Последние повторы шли на {slower} % дольше первых. Возможно, устройство замедляется от нагрева.</translation>
    </message>
    <message>
        <source>Let it cool, or fix its clock, before you trust a difference.</source>
        <translation>Прежде чем доверять разнице, дайте ему остыть или зафиксируйте частоту.</translation>
    </message>
    <message>
        <source>The device&apos;s clock fell from {from} to {to} MHz during the run.</source>
        <translation>За время прогона частота устройства упала с {from} до {to} МГц.</translation>
    </message>
    <message>
        <source>Press F4 to see which lines take the time.</source>
        <translation>Нажмите F4, чтобы увидеть, на какие строки уходит время.</translation>
    </message>
    <message>
        <source>It probably spends its time waiting. The line profile (F4, or --lines) shows where. Other group sizes may help too.</source>
        <translation>Вероятно, время уходит на ожидание. Где именно, покажет профиль строк (F4 или --lines). Может помочь и другой размер группы.</translation>
    </message>
    <message>
        <source>Atomics on {array} wait for each other, which takes about {share} % of the time. A group uses {places} of its elements.</source>
        <translation>Атомарные операции над {array} ждут друг друга, что занимает около {share} % времени. Элементов, которые использует группа: {places}.</translation>
    </message>
    <message>
        <source>A cache line holds {count} elements, so use its others too: let a work-item compute up to {count} neighbouring results at once. Make that number a macro, and let the tuner choose it.</source>
        <translation>Элементов в строке кэша: {count}. Используйте и остальные: пусть рабочий элемент вычисляет сразу несколько соседних результатов, до {count}. Задайте это число макросом, и пусть его подберёт тюнер.</translation>
    </message>
    <message>
        <source>The path from here depends on the data, so the CPU guesses wrong in about {misses} % of cases. That takes about {share} % of the time.</source>
        <translation>Дальнейший путь зависит от данных, поэтому процессор ошибается в предсказании примерно в {misses} % случаев. Это занимает около {share} % времени.</translation>
    </message>
    <message>
        <source>Take the same steps for every value: compute the answer with no branch or, to search a short table, compare with every entry and count. Sorted data helps too.</source>
        <translation>Выполняйте одни и те же шаги для любого значения: вычисляйте ответ без ветвления, а при поиске в короткой таблице сравнивайте с каждой записью и считайте. Помогает и сортировка данных.</translation>
    </message>
    <message>
        <source>This stores to the same element of {array} in each of {rounds} rounds, which takes about {share} % of the time.</source>
        <translation>Здесь на каждой итерации (всего {rounds}) записывается один и тот же элемент {array}. Это занимает около {share} % времени.</translation>
    </message>
    <message>
        <source>Atomics on {array} take about {share} % of the time. On a CPU they cost far more than plain additions, in local memory too.</source>
        <translation>Атомарные операции с {array} занимают около {share} % времени. На процессоре они намного дороже обычных сложений, даже в локальной памяти.</translation>
    </message>
    <message>
        <source>Let each work-item add up thousands of values in a private copy, and add that to {array} once.</source>
        <translation>Пусть каждый рабочий элемент накапливает тысячи значений в своей частной копии и прибавляет её к {array} один раз.</translation>
    </message>
    <message>
        <source>The occupancy of {kernel} is only {occupancy} %, as a work-item needs {registers} registers. Few warps can work while others wait for memory.</source>
        <translation>Занятость для {kernel} всего {occupancy} %, так как рабочему элементу нужно регистров: {registers}. Пока одни варпы ждут память, работать могут лишь немногие.</translation>
    </message>
    <message>
        <source>Keep fewer values at once: make private arrays smaller, or unroll less.</source>
        <translation>Храните одновременно меньше значений: уменьшите частные массивы или меньше разворачивайте циклы.</translation>
    </message>
    <message>
        <source>The occupancy of {kernel} is only {occupancy} %, as a group of {group} needs {bytes:bytes} of local memory. Few warps can work while others wait for memory.</source>
        <translation>Занятость для {kernel} всего {occupancy} %, так как группе размером {group} нужно {bytes:bytes} локальной памяти. Пока одни варпы ждут память, работать могут лишь немногие.</translation>
    </message>
    <message>
        <source>Use less local memory, or share it among a larger group.</source>
        <translation>Используйте меньше локальной памяти или разделите её на группу большего размера.</translation>
    </message>
    <message>
        <source>The occupancy of {kernel} is only {occupancy} %, as its groups have {group} work-items. Few warps can work while others wait for memory.</source>
        <translation>Занятость для {kernel} всего {occupancy} %, так как размер групп равен {group}. Пока одни варпы ждут память, работать могут лишь немногие.</translation>
    </message>
    <message>
        <source>Try groups of 128 or 256.</source>
        <translation>Попробуйте группы размером 128 или 256.</translation>
    </message>
    <message>
        <source>No single line shows a known cause. Try other group sizes, or more results for each work-item.</source>
        <translation>Ни в одной строке не видно известной причины. Попробуйте другие размеры групп или больше результатов на рабочий элемент.</translation>
    </message>
    <message>
        <source>A work-item of {kernel} does only about {operations} operations, so a CPU spends much of its time on ids, conditions and indices.</source>
        <translation>Рабочий элемент {kernel} выполняет мало операций (около {operations}), поэтому процессор тратит много времени на идентификаторы, условия и индексы.</translation>
    </message>
    <message>
        <source>Let each work-item loop over a whole row along dimension 0, and make the launch smaller by that. The compiler can then use vector instructions.</source>
        <translation>Пусть каждый рабочий элемент проходит в цикле целую строку по измерению 0, а размер запуска соответственно уменьшится. Тогда компилятор сможет применить векторные инструкции.</translation>
    </message>
    <message>
        <source>Use buffers, images, samplers and values.</source>
        <translation>Используйте буферы, изображения, сэмплеры и значения.</translation>
    </message>
    <message>
        <source>The build option -D{name}={value} has a decimal comma, which OpenCL C reads as two values.</source>
        <translation>В параметре сборки -D{name}={value} стоит десятичная запятая, и OpenCL C читает его как два значения.</translation>
    </message>
    <message>
        <source>Write a point. If a program formats the number, let it use the C locale.</source>
        <translation>Поставьте точку. Если число форматирует программа, пусть она использует локаль C.</translation>
    </message>
    <message>
        <source>The comma usually comes from the host&apos;s locale. The kernel may build, and use only one of the two parts.</source>
        <translation>Запятая обычно берётся из локали хоста. Ядро может собраться и использовать только одну из двух частей.</translation>
    </message>
    <message>
        <source>The driver mishandles the quoted include folder “{folder}”.</source>
        <translation>Драйвер неверно обрабатывает папку заголовков «{folder}», взятую в кавычки.</translation>
    </message>
    <message>
        <source>Give a path with no space, and without quotes.</source>
        <translation>Укажите путь без пробелов и без кавычек.</translation>
    </message>
    <message>
        <source>Some drivers split the options at every space, and some keep the quotes as part of the path.</source>
        <translation>Одни драйверы делят параметры по каждому пробелу, другие считают кавычки частью пути.</translation>
    </message>
    <message>
        <source>PoCL&apos;s compiler does not know this processor, so it can build no kernel. {text}</source>
        <translation>Компилятор PoCL не знает этого процессора и не может собрать ни одного ядра. {text}</translation>
    </message>
    <message>
        <source>Install a PoCL that was built with a newer LLVM, or use another driver.</source>
        <translation>Установите PoCL, собранный с более новым LLVM, или используйте другой драйвер.</translation>
    </message>
    <message>
        <source>The kernel is not at fault. The LLVM inside PoCL is older than the processor.</source>
        <translation>Ядро ни при чём. LLVM внутри PoCL старше процессора.</translation>
    </message>
    <message>
        <source>The kernel needs {feature}, which this device lacks.</source>
        <translation>Ядру нужна возможность {feature}, которой у этого устройства нет.</translation>
    </message>
    <message>
        <source>Write the kernel without it, or use a device that has it. No other was found here.</source>
        <translation>Перепишите ядро без неё или возьмите устройство, где она есть. Других таких здесь не найдено.</translation>
    </message>
    <message>
        <source>Use the device {other}, which has it.</source>
        <translation>Используйте устройство {other}, где она есть.</translation>
    </message>
    <message>
        <source>The kernel needs {feature}. This device has it, but it is not switched on.</source>
        <translation>Ядру нужна возможность {feature}. У этого устройства она есть, но не включена.</translation>
    </message>
    <message>
        <source>Add {remedy}.</source>
        <translation>Добавьте {remedy}.</translation>
    </message>
    <message>
        <source>The kernel needs {feature}, which the device lacks or which is not switched on.</source>
        <translation>Ядру нужна возможность {feature}, но у устройства её нет или она не включена.</translation>
    </message>
    <message>
        <source>If the device has it, add {remedy}.</source>
        <translation>Если у устройства она есть, добавьте {remedy}.</translation>
    </message>
    <message>
        <source>Work-item {item} of {kernel} reads {element}, which nothing has written since the buffer was created. Times seen: {count}.</source>
        <translation>Рабочий элемент {item} ядра {kernel} читает {element}, куда с создания буфера ничего не записывалось. Случаев: {count}.</translation>
    </message>
    <message>
        <source>Fill the buffer first, or let a kernel write it.</source>
        <translation>Сначала заполните буфер или запишите его ядром.</translation>
    </message>
    <message>
        <source>{buffer} was created without contents, and no kernel writes {count} of its {size} elements, but the host then reads them. The first is {buffer}[{first}].</source>
        <translation>Буфер {buffer} создан без содержимого, и ни одно ядро не пишет в {count} из {size} его элементов, но хост затем их читает. Первый из них — {buffer}[{first}].</translation>
    </message>
    <message>
        <source>Fill the buffer first, or write it on every path.</source>
        <translation>Сначала заполните буфер или пишите в него на каждом пути.</translation>
    </message>
    <message>
        <source>There is no libOpenCL.so, so a program cannot be linked with -lOpenCL.</source>
        <translation>Нет libOpenCL.so, поэтому программу нельзя скомпоновать с -lOpenCL.</translation>
    </message>
    <message>
        <source>To build programs of your own, install the loader&apos;s development files.</source>
        <translation>Чтобы собирать свои программы, установите файлы загрузчика для разработки.</translation>
    </message>
    <message>
        <source>Programs that are built already need only libOpenCL.so.1, which is there.</source>
        <translation>Уже собранным программам нужен только libOpenCL.so.1, и он есть.</translation>
    </message>
    <message>
        <source>{kernel} writes {argument}, which was created as read-only.</source>
        <translation>{kernel} пишет в буфер {argument}, созданный только для чтения.</translation>
    </message>
    <message>
        <source>Create it with CL_MEM_READ_WRITE.</source>
        <translation>Создайте его с CL_MEM_READ_WRITE.</translation>
    </message>
    <message>
        <source>Many drivers allow this, but the result is undefined.</source>
        <translation>Многие драйверы это допускают, но результат не определён.</translation>
    </message>
    <message>
        <source>{kernel} reads {argument}, which was created as write-only.</source>
        <translation>{kernel} читает буфер {argument}, созданный только для записи.</translation>
    </message>
    <message>
        <source>When the program ended, a call had been waiting for {ns:time}.</source>
        <translation>Когда программа завершилась, один вызов ждал уже {ns:time}.</translation>
    </message>
    <message>
        <source>Unless the work takes that long, look for a kernel that never ends, or a user event that is never set.</source>
        <translation>Если работа не должна идти так долго, ищите бесконечное ядро или пользовательское событие, которое никто не устанавливает.</translation>
    </message>
    <message>
        <source>Process {child} uses OpenCL, but was forked after its parent {parent} had used it.</source>
        <translation>Процесс {child} использует OpenCL, но создан через fork после того, как его использовал родитель {parent}.</translation>
    </message>
    <message>
        <source>Fork before the first OpenCL call, or start the child with exec.</source>
        <translation>Вызывайте fork до первого вызова OpenCL или запускайте потомка через exec.</translation>
    </message>
    <message>
        <source>A driver&apos;s threads and devices do not survive a fork, so the child&apos;s calls may hang or fail.</source>
        <translation>Потоки и устройства драйвера не переживают fork, поэтому вызовы потомка могут зависнуть или завершиться ошибкой.</translation>
    </message>
    <message>
        <source>Start the workers with multiprocessing&apos;s “spawn” method, or before the first OpenCL call.</source>
        <translation>Запускайте процессы методом «spawn» модуля multiprocessing или до первого вызова OpenCL.</translation>
    </message>
    <message>
        <source>The host reads {bytes:bytes} that nothing has written, from byte {first} on, of a buffer that was created without contents.</source>
        <translation>Из буфера, созданного без содержимого, хост читает {bytes:bytes}, куда ничего не записывалось, начиная с байта {first}.</translation>
    </message>
    <message>
        <source>Fill the buffer first, or read only what was written.</source>
        <translation>Сначала заполните буфер или читайте только записанное.</translation>
    </message>
    <message>
        <source>The buffer {argument} of {kernel} was created without contents, and the host reads {bytes:bytes} of it that nothing has written, from byte {first} on.</source>
        <translation>Буфер {argument} ядра {kernel} создан без содержимого, и хост читает из него {bytes:bytes}, куда ничего не записывалось, начиная с байта {first}.</translation>
    </message>
    <message>
        <source>Fill the buffer first, write it on every path, or read only what was written.</source>
        <translation>Сначала заполните буфер, пишите в него на каждом пути или читайте только записанное.</translation>
    </message>
    <message>
        <source>Update that loader, or remove the program&apos;s own copy so that it uses the system&apos;s.</source>
        <translation>Обновите этот загрузчик или удалите собственную копию программы, чтобы она использовала системный.</translation>
    </message>
    <message>
        <source>Nothing was recorded, because the loader {loader} ignores layers in a program that runs as an administrator.</source>
        <translation>Ничего не записано: загрузчик {loader} игнорирует слои в программе, запущенной от имени администратора.</translation>
    </message>
    <message>
        <source>Start CL Workbench as an ordinary user.</source>
        <translation>Запустите CL Workbench от имени обычного пользователя.</translation>
    </message>
    <message>
        <source>No OpenCL call was recorded, though the program has the loader {loader}. It made none, or made them in a process that it started with a cleared environment.</source>
        <translation>Не записано ни одного вызова OpenCL, хотя у программы есть загрузчик {loader}. Она их не делала или делала в процессе, запущенном с очищенным окружением.</translation>
    </message>
    <message>
        <source>Check that these arguments make the program use OpenCL.</source>
        <translation>Проверьте, использует ли программа OpenCL с этими аргументами.</translation>
    </message>
    <message>
        <source>This was first seen in launch {launch} of {kernel}.</source>
        <translation>Впервые это замечено в запуске {launch} ядра {kernel}.</translation>
    </message>
    <message>
        <source>The launches of {kernel} that go out of bounds were left out, as they could damage the program or the GPU.</source>
        <translation>Запуски {kernel}, выходящие за границы, пропущены: они могли повредить программе или GPU.</translation>
    </message>
    <message>
        <source>The program&apos;s results are therefore wrong, and unwritten memory was not looked for from then on.</source>
        <translation>Поэтому результаты программы неверны, а незаписанная память с этого момента не искалась.</translation>
    </message>
    <message>
        <source>Only {checked} of the program&apos;s {launches} launches were checked.</source>
        <translation>Проверено только {checked} из {launches} запусков программы.</translation>
    </message>
    <message>
        <source>A launch in a callback, while a user event is unset, or on the program&apos;s own memory cannot be checked.</source>
        <translation>Нельзя проверить запуск из обратного вызова, при неустановленном пользовательском событии или на собственной памяти программы.</translation>
    </message>
    <message>
        <source>The program launched no kernel, so nothing was checked.</source>
        <translation>Программа не запустила ни одного ядра, поэтому ничего не проверено.</translation>
    </message>
    <message>
        <source>{kernel} was not checked: its program was made from a binary or from SPIR-V, so there is no source.</source>
        <translation>Ядро {kernel} не проверено: его программа создана из двоичного кода или SPIR-V, и исходного текста нет.</translation>
    </message>
    <message>
        <source>{kernel} was not checked. {text}</source>
        <translation>Ядро {kernel} не проверено. {text}</translation>
    </message>
    <message>
        <source>Check watched every work-item of every launch, with the program&apos;s own data (launches: {launches}).</source>
        <translation>Проверка проследила за каждым рабочим элементом каждого запуска на данных самой программы (запусков: {launches}).</translation>
    </message>
    <message>
        <source>Pass a {type}.</source>
        <translation>Передайте {type}.</translation>
    </message>
    <message>
        <source>Pass pyopencl.LocalMemory(bytes), with the bytes that one work-group needs.</source>
        <translation>Передайте pyopencl.LocalMemory(bytes) с числом байтов, нужным одной рабочей группе.</translation>
    </message>
    <message>
        <source>Create the queue with properties=pyopencl.command_queue_properties.PROFILING_ENABLE.</source>
        <translation>Создайте очередь с properties=pyopencl.command_queue_properties.PROFILING_ENABLE.</translation>
    </message>
    <message>
        <source>The program&apos;s last error was: {text}</source>
        <translation>Последняя ошибка программы: {text}</translation>
    </message>
    <message>
        <source>Launches of {kernel} that kept the old kernel, as the new sizes do not scale to theirs: {count}.</source>
        <translation>Запусков {kernel}, оставшихся со старым ядром, так как новые размеры к ним не пересчитываются: {count}.</translation>
    </message>
    <message>
        <source>Choose a group size that divides every launch.</source>
        <translation>Выберите размер группы, на который делится каждый запуск.</translation>
    </message>
    <message>
        <source>Launches of {kernel} that kept the old kernel, as the new one failed with {name}: {count}.</source>
        <translation>Запусков {kernel}, оставшихся со старым ядром, так как новое дало ошибку {name}: {count}.</translation>
    </message>
    <message>
        <source>Keep the kernel&apos;s arguments as they are.</source>
        <translation>Оставьте аргументы ядра прежними.</translation>
    </message>
    <message>
        <source>With the replacement, the program reads other data from the device: {after} reads in place of {before}, or reads of other sizes.</source>
        <translation>После замены программа читает с устройства другие данные: чтений {after} вместо {before}, либо у них другие размеры.</translation>
    </message>
    <message>
        <source>That is in the program&apos;s read number {read}, against its run with its own kernel.</source>
        <translation>Это чтение номер {read} в программе, по сравнению с её запуском с собственным ядром.</translation>
    </message>
    <message>
        <source>The results cannot be compared, because they differ between two runs of the unchanged program.</source>
        <translation>Результаты нельзя сравнить: они различаются и между двумя запусками неизменённой программы.</translation>
    </message>
    <message>
        <source>Give its random numbers a fixed seed.</source>
        <translation>Задайте её случайным числам постоянное начальное значение.</translation>
    </message>
    <message>
        <source>The results cannot be compared, because the program reads or maps no buffer or image.</source>
        <translation>Результаты нельзя сравнить: программа не читает и не отображает ни буферов, ни изображений.</translation>
    </message>
    <message>
        <source>Some results were not compared: the program reads more than 1 GiB, in a callback, or while a user event is unset.</source>
        <translation>Часть результатов не сравнивалась: программа читает больше 1 ГиБ, читает в обратном вызове или при неустановленном пользовательском событии.</translation>
    </message>
    <message>
        <source>Some results were not compared: the program also gets data through shared memory or OpenGL.</source>
        <translation>Часть результатов не сравнивалась: программа получает данные ещё и через общую память или OpenGL.</translation>
    </message>
    <message>
        <source>Reads by the host that were not checked for unwritten memory: {count}.</source>
        <translation>Чтений хостом, не проверенных на незаписанную память: {count}.</translation>
    </message>
    <message>
        <source>A read in a callback, or while a user event is unset, cannot be checked.</source>
        <translation>Чтение в функции обратного вызова или при неустановленном пользовательском событии проверить нельзя.</translation>
    </message>
    <message>
        <source>The comparison proves nothing about {kernel}: the program reads none of its results, or only NaN and infinity.</source>
        <translation>Сравнение ничего не говорит о {kernel}: программа не читает его результаты или читает только NaN и бесконечности.</translation>
    </message>
    <message>
        <source>Run the program with inputs for which it reads numbers that this kernel has computed.</source>
        <translation>Запустите программу с такими входными данными, чтобы она читала числа, вычисленные этим ядром.</translation>
    </message>
    <message>
        <source>Some results were not compared, because the recording ends early.</source>
        <translation>Часть результатов не сравнивалась, так как запись обрывается раньше времени.</translation>
    </message>
    <message>
        <source>The comparison proves little: over nine tenths of the expected values of {buffers} are NaN or infinite.</source>
        <translation>Сравнение мало что доказывает: более девяти десятых ожидаемых значений {buffers} — NaN или бесконечность.</translation>
    </message>
    <message>
        <source>Choose inputs for which the results are numbers, and make an output no larger than what is written.</source>
        <translation>Выберите входные данные, при которых результаты — числа, и не делайте выходной буфер больше, чем в него записывается.</translation>
    </message>
    <message>
        <source>The driver does not accept {name} (error {error}).</source>
        <translation>Драйвер не принимает {name} (ошибка {error}).</translation>
    </message>
    <message>
        <source>A binary fits only the device and the driver that made it, and SPIR-V only a driver that knows its version. Compile it again from its source.</source>
        <translation>Двоичный код подходит только тем устройству и драйверу, которые его создали, а SPIR-V — только драйверу, знающему его версию. Скомпилируйте программу заново из исходного кода.</translation>
    </message>
    <message>
        <source>A driver&apos;s binary may be native code, so it is loaded only when you run it.</source>
        <translation>Двоичный код от драйвера может быть машинным, поэтому он загружается, только когда вы его выполняете.</translation>
    </message>
    <message>
        <source>This program is not OpenCL C, so its kernels can be run and timed, but not looked into.</source>
        <translation>Эта программа не на OpenCL C, поэтому её ядра можно выполнять и замерять, но заглянуть внутрь них нельзя.</translation>
    </message>
    <message>
        <source>This driver does not compile C++ for OpenCL, and llvm-spirv, which would turn it into SPIR-V, is not installed.</source>
        <translation>Этот драйвер не компилирует C++ for OpenCL, а программа llvm-spirv, которая перевела бы код в SPIR-V, не установлена.</translation>
    </message>
    <message>
        <source>Install Clang and llvm-spirv of the same version, such as Debian&apos;s clang-15 and llvm-spirv-15.</source>
        <translation>Установите Clang и llvm-spirv одной версии, например clang-15 и llvm-spirv-15 из Debian.</translation>
    </message>
    <message>
        <source>{name} needs a driver that takes SPIR-V, and that of {device} does not.</source>
        <translation>Для {name} нужен драйвер, принимающий SPIR-V, а драйвер устройства {device} его не принимает.</translation>
    </message>
    <message>
        <source>Intel&apos;s drivers do, and PoCL if it was built with SPIR-V.</source>
        <translation>Его принимают драйверы Intel, а также PoCL, собранный с поддержкой SPIR-V.</translation>
    </message>
    <message>
        <source>The driver does not tell the arguments of {kernel}, which comes from a binary.</source>
        <translation>Драйвер не сообщает аргументы ядра {kernel}, взятого из двоичного кода.</translation>
    </message>
    <message>
        <source>Declare the kernel, without a body, in a file of its own, and list both in the experiment: source = [&apos;program.bin&apos;, &apos;kernels.cl&apos;]</source>
        <translation>Объявите ядро без тела в отдельном файле и укажите в эксперименте оба файла: source = [&apos;program.bin&apos;, &apos;kernels.cl&apos;]</translation>
    </message>
    <message>
        <source>{kernel} writes {buffer} here, depending on “{condition}”.</source>
        <translation>Здесь {kernel} пишет в {buffer} в зависимости от условия «{condition}».</translation>
    </message>
    <message>
        <source>{name}, which decides whether {kernel} writes {buffer}, gets its value here.</source>
        <translation>Здесь задаётся значение {name}, от которого зависит, пишет ли {kernel} в {buffer}.</translation>
    </message>
    <message>
        <source>In launch {launch}, the buffer “{buffer}” is the argument “{argument}” of {kernel}.</source>
        <translation>В запуске {launch} буфер «{buffer}» — это аргумент «{argument}» ядра {kernel}.</translation>
    </message>
    <message>
        <source>The results were right on this device, but only by luck: Check has found a fault that another device would show.</source>
        <translation>На этом устройстве результаты верны, но лишь случайно: проверка нашла ошибку, которая проявилась бы на другом устройстве.</translation>
    </message>
    <message>
        <source>See what Check says above.</source>
        <translation>См. сообщения проверки выше.</translation>
    </message>
    <message>
        <source>The roof is the time that the least work would take at the device&apos;s peak speeds. Data that fits a cache can beat it.</source>
        <translation>Потолок — это время, которое занял бы минимальный объём работы на пиковых скоростях устройства. Если данные помещаются в кэш, его можно превзойти.</translation>
    </message>
    <message>
        <source>The results are right, but the program never launches the kernel {name}.</source>
        <translation>Результаты верны, но программа ни разу не запускает ядро {name}.</translation>
    </message>
    <message>
        <source>The task is to have the device compute them.</source>
        <translation>По заданию их должно вычислить устройство.</translation>
    </message>
    <message>
        <source>The results are right, but do not come from the device: they stay right when {name} does nothing.</source>
        <translation>Результаты верны, но получены не от устройства: они остаются верными, даже когда {name} ничего не делает.</translation>
    </message>
    <message>
        <source>Output what you read back from the kernel&apos;s buffer.</source>
        <translation>Выводите то, что прочитали из буфера ядра.</translation>
    </message>
    <message>
        <source>{lesson}: “{text}” is judged by the answer&apos;s text, which is easily fooled.</source>
        <translation>{lesson}: «{text}» оценивается по тексту ответа, а такую проверку легко обмануть.</translation>
    </message>
    <message>
        <source>{lesson}: the reference, which students can read, passes as an answer.</source>
        <translation>{lesson}: эталон, который студенты могут прочитать, засчитывается как ответ.</translation>
    </message>
    <message>
        <source>{kernel} reads the image {image}, which nothing has written since it was created.</source>
        <translation>{kernel} читает изображение {image}, в которое с момента создания ничего не записано.</translation>
    </message>
    <message>
        <source>Fill the image first, or let a kernel write it.</source>
        <translation>Сначала заполните изображение или запишите его из ядра.</translation>
    </message>
    <message>
        <source>{kernel} reads the image {image}, of which only a part has been written. Check cannot tell whether it keeps to that part.</source>
        <translation>{kernel} читает изображение {image}, записанное лишь частично. Проверка не может установить, остаётся ли ядро в пределах этой части.</translation>
    </message>
    <message>
        <source>Fill the image when it is created.</source>
        <translation>Заполните изображение при создании.</translation>
    </message>
    <message>
        <source>{kernel} cannot be captured: its program was linked from binaries, has specialisation constants, or is built into the device.</source>
        <translation>Нельзя сделать снимок {kernel}: его программа скомпонована из двоичного кода, содержит константы специализации или встроена в устройство.</translation>
    </message>
    <message>
        <source>The results are the same, but some launches still ran the old kernel.</source>
        <translation>Результаты те же, но в некоторых запусках по-прежнему выполнялось старое ядро.</translation>
    </message>
    <message>
        <source>No race and no bad access was found.</source>
        <translation>Гонок данных и недопустимых обращений не найдено.</translation>
    </message>
    <message>
        <source>Your kernels take {time:time} at best, and so reach {share} % of this device&apos;s roof. Marks begin above the starter&apos;s {starter} %, and are full at {full} %.</source>
        <translation>Лучшее время ваших ядер — {time:time}, это {share} % от потолка этого устройства. Баллы начисляются выше {starter} %, которых достигает заготовка, а полный балл даётся за {full} %.</translation>
    </message>
    <message>
        <source>Restate it with “when” or “like”, and set format = 2. The teacher&apos;s guide says how.</source>
        <translation>Перепишите его через «when» или «like» и задайте format = 2. Как это сделать, сказано в руководстве для преподавателя.</translation>
    </message>
    <message>
        <source>Give the reference another launch or other arguments, or add a goal or a rule that it fails.</source>
        <translation>Задайте эталону другой запуск или другие аргументы либо добавьте цель или правило, которых он не выполняет.</translation>
    </message>
    <message>
        <source>The times of this recording include the checks&apos; waits. The host&apos;s reads of shared virtual memory, or of a buffer that is mapped for writing too, are not seen.</source>
        <translation>Времена этой записи включают ожидание проверок. Чтение хостом общей виртуальной памяти и буфера, отображённого также для записи, не отслеживается.</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>The language changes when CL Workbench starts again.</source>
        <translation>Язык сменится после перезапуска CL Workbench.</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Перезапустить</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>A language model made this translation. If it is unclear, rely on the English text.</source>
        <translation>Этот перевод выполнен языковой моделью. Если что-то неясно, ориентируйтесь на английский текст.</translation>
    </message>
</context>
<context>
    <name>RooflinePanel</name>
    <message>
        <source>Roofline chart</source>
        <translation>График Roofline</translation>
    </message>
    <message>
        <source>Measure Peaks</source>
        <translation>Измерить пики</translation>
    </message>
    <message>
        <source>Operations per byte</source>
        <translation>Операций на байт</translation>
    </message>
    <message>
        <source>Gop/s</source>
        <translation>Гоп/с</translation>
    </message>
    <message>
        <source>The experiment has changed since it ran. Press F5 to run it again.</source>
        <translation>Эксперимент изменился после прогона. Нажмите F5, чтобы выполнить его снова.</translation>
    </message>
    <message>
        <source>%1 at %L2 op/byte, by events; %3.</source>
        <translation>%1 при %L2 оп/байт, по событиям; %3.</translation>
    </message>
    <message>
        <source>op/s</source>
        <translation>оп/с</translation>
    </message>
    <message>
        <source>%L1 % of the arithmetic peak.</source>
        <translation>%L1 % от пика вычислений.</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Потолок</translation>
    </message>
    <message>
        <source>B/s</source>
        <translation>Б/с</translation>
    </message>
    <message>
        <source>Count Work</source>
        <translation>Подсчитать работу</translation>
    </message>
    <message>
        <source>Roofline summary</source>
        <translation>Вывод по графику Roofline</translation>
    </message>
    <message>
        <source>Measure this device&apos;s peaks to draw the roofline.</source>
        <translation>Чтобы построить график Roofline, измерьте пики этого устройства.</translation>
    </message>
    <message>
        <source>Press F5 to run the kernel. Its position on the roofline chart will show here.</source>
        <translation>Нажмите F5, чтобы выполнить ядро. Здесь появится его место на графике Roofline.</translation>
    </message>
    <message>
        <source>This run does no arithmetic or uses no global memory, so it cannot be plotted.</source>
        <translation>В этом прогоне нет вычислений или обращений к глобальной памяти, поэтому его нельзя нанести на график.</translation>
    </message>
    <message>
        <source>The experiment&apos;s byte count or operation count is missing. Press Count Work to find them.</source>
        <translation>В эксперименте не задано число байтов или операций. Чтобы узнать их, нажмите «Подсчитать работу».</translation>
    </message>
    <message>
        <source>%L1 % of the memory bandwidth limit: some data comes from caches.</source>
        <translation>%L1 % от предельной скорости памяти: часть данных идёт из кэшей.</translation>
    </message>
    <message>
        <source>%L1 % of the memory bandwidth limit.</source>
        <translation>%L1 % от предельной скорости памяти.</translation>
    </message>
    <message>
        <source>Memory: %1</source>
        <translation>Память: %1</translation>
    </message>
    <message>
        <source>Arithmetic: %1</source>
        <translation>Вычисления: %1</translation>
    </message>
</context>
<context>
    <name>Strategies</name>
    <message>
        <source>The loop over samples is inside the kernel, whose shape suits the device.</source>
        <translation>Цикл по отсчётам находится внутри ядра, устроенного под это устройство.</translation>
    </message>
    <message>
        <source>The host alone</source>
        <translation>Только хост</translation>
    </message>
    <message>
        <source>Products, copying the weights</source>
        <translation>Произведения, веса копируются</translation>
    </message>
    <message>
        <source>Products, resident weights</source>
        <translation>Произведения, веса на устройстве</translation>
    </message>
    <message>
        <source>Products, shared memory</source>
        <translation>Произведения, общая память</translation>
    </message>
    <message>
        <source>Inputs and outputs are in shared virtual memory, so nothing is copied. Each product is still launched and waited for.</source>
        <translation>Входы и выходы лежат в общей виртуальной памяти, и ничего не копируется. Но каждое произведение по-прежнему нужно запускать и ждать.</translation>
    </message>
    <message>
        <source>Many streams</source>
        <translation>Много потоков</translation>
    </message>
    <message>
        <source>One stream occupies one compute unit. This decodes enough copies to fill them all.</source>
        <translation>Один поток занимает один вычислительный блок. Здесь декодируется столько копий, чтобы занять их все.</translation>
    </message>
    <message>
        <source>Portable kernel</source>
        <translation>Переносимое ядро</translation>
    </message>
    <message>
        <source>The plain kernel, which runs on any device.</source>
        <translation>Простое ядро, которое работает на любом устройстве.</translation>
    </message>
    <message>
        <source>16-bit weights</source>
        <translation>16-битные веса</translation>
    </message>
    <message>
        <source>Weights in registers</source>
        <translation>Веса в регистрах</translation>
    </message>
    <message>
        <source>Many frames per launch</source>
        <translation>Много кадров за запуск</translation>
    </message>
    <message>
        <source>Only the matrix products are on the device. Each sends its weights and its input, and waits for its output: four round trips per sample.</source>
        <translation>На устройстве только матричные произведения. Каждое передаёт свои веса и вход и ждёт выход: четыре обмена с хостом на отсчёт.</translation>
    </message>
    <message>
        <source>The weights are sent once. The four round trips per sample remain.</source>
        <translation>Веса передаются один раз. Четыре обмена с хостом на отсчёт остаются.</translation>
    </message>
    <message>
        <source>One launch per sample</source>
        <translation>Один запуск на отсчёт</translation>
    </message>
    <message>
        <source>The whole network is one kernel. The host still picks each sample, so there is one round trip per sample.</source>
        <translation>Вся сеть — одно ядро. Каждый отсчёт всё ещё выбирает хост, поэтому на отсчёт приходится один обмен с хостом.</translation>
    </message>
    <message>
        <source>C++ with SIMD on one core, and no OpenCL. It is the reference for the others.</source>
        <translation>C++ с SIMD на одном ядре, без OpenCL. Служит эталоном для остальных.</translation>
    </message>
    <message>
        <source>The same as the default: the large matrices are stored in half precision, so a sample reads half the bytes.</source>
        <translation>То же, что по умолчанию: большие матрицы хранятся с половинной точностью, поэтому на отсчёт читается вдвое меньше байтов.</translation>
    </message>
    <message>
        <source>The kernel for NVIDIA&apos;s tensor cores, which holds the weights in registers. On other devices it is slow.</source>
        <translation>Ядро для тензорных ядер NVIDIA, которое держит веса в регистрах. На других устройствах оно медленное.</translation>
    </message>
    <message>
        <source>32-bit weights</source>
        <translation>32-битные веса</translation>
    </message>
    <message>
        <source>The weights keep their full precision, so a sample reads twice the bytes.</source>
        <translation>Веса сохраняют полную точность, поэтому на отсчёт читается вдвое больше байтов.</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>The program builds.</source>
        <translation>Программа собирается.</translation>
    </message>
    <message>
        <source>The driver gives no binary for this program.</source>
        <translation>Драйвер не выдаёт двоичный код этой программы.</translation>
    </message>
    <message>
        <source>Show each kernel&apos;s memory and registers, and time loading the binary</source>
        <translation>Показать память и регистры каждого ядра и замерить загрузку двоичного кода</translation>
    </message>
    <message>
        <source>Also show the PTX or assembly</source>
        <translation>Показать также PTX или ассемблерный код</translation>
    </message>
    <message>
        <source>Also save the driver&apos;s binary</source>
        <translation>Сохранить также двоичный код от драйвера</translation>
    </message>
    <message>
        <source>Build a program, and show its errors and kernels</source>
        <translation>Собрать программу, показать её ошибки и ядра</translation>
    </message>
    <message>
        <source>global memory: %1 read, %2 written</source>
        <translation>глобальная память: прочитано %1, записано %2</translation>
    </message>
    <message>
        <source>arithmetic: %1 on floats, %2 on integers</source>
        <translation>вычисления: вещественные — %1, целочисленные — %2</translation>
    </message>
    <message>
        <source>op</source>
        <translation>оп</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Подсчёт…</translation>
    </message>
    <message>
        <source>Device %1: %2</source>
        <translation>Устройство %1: %2</translation>
    </message>
    <message>
        <source>%1 takes a number from %2 to %3.</source>
        <translation>%1: нужно число от %2 до %3.</translation>
    </message>
    <message>
        <source>%1 takes NAME=VALUE, not “%2”.</source>
        <translation>%1 принимает NAME=VALUE, а не «%2».</translation>
    </message>
    <message>
        <source>%1  %2  (%3; compute units: %4; memory: %5)</source>
        <translation>%1  %2  (%3; вычислительных блоков: %4; память: %5)</translation>
    </message>
    <message>
        <source>%1  the default</source>
        <translation>%1  по умолчанию</translation>
    </message>
    <message>
        <source>List the OpenCL platforms and devices</source>
        <translation>Показать платформы и устройства OpenCL</translation>
    </message>
    <message>
        <source>Show every property</source>
        <translation>Показать все свойства</translation>
    </message>
    <message>
        <source>There is no experiment “%1”. There are: %2.</source>
        <translation>Эксперимента «%1» нет. Есть такие: %2.</translation>
    </message>
    <message>
        <source>API experiments on %1</source>
        <translation>Опыты с API на %1</translation>
    </message>
    <message>
        <source>Examining this machine</source>
        <translation>Диагностика компьютера</translation>
    </message>
    <message>
        <source>Find out why OpenCL does not work, and what to do about it</source>
        <translation>Выяснить, почему не работает OpenCL и что с этим делать</translation>
    </message>
    <message>
        <source>Save the report as .md, .html or .json</source>
        <translation>Сохранить отчёт как .md, .html или .json</translation>
    </message>
    <message>
        <source>Name this machine in the report</source>
        <translation>Название этого компьютера в отчёте</translation>
    </message>
    <message>
        <source>Show a .json report, or a folder of them as a table</source>
        <translation>Показать отчёт .json или папку отчётов в виде таблицы</translation>
    </message>
    <message>
        <source>Show what differs from this .json report</source>
        <translation>Показать отличия от этого отчёта .json</translation>
    </message>
    <message>
        <source>Reading: %1 %</source>
        <translation>Чтение: %1 %</translation>
    </message>
    <message>
        <source>%1: %2 commands</source>
        <translation>%1, команд: %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 на %2</translation>
    </message>
    <message>
        <source>--out is for a folder of kernel captures, and %1 is a file.</source>
        <translation>--out нужен для папки со снимками ядер, а %1 — файл.</translation>
    </message>
    <message>
        <source>Name a folder for the experiments with --out.</source>
        <translation>Укажите папку для экспериментов в --out.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Give either --clhpp or --pyopencl, with a folder.</source>
        <translation>Укажите либо --clhpp, либо --pyopencl и папку.</translation>
    </message>
    <message>
        <source>Saved the program in %1. To run it there:</source>
        <translation>Программа сохранена в %1. Чтобы запустить её там:</translation>
    </message>
    <message>
        <source>A trace, or a folder of the Intercept Layer&apos;s captures</source>
        <translation>Трасса или папка со снимками Intercept Layer</translation>
    </message>
    <message>
        <source>Where the experiments go</source>
        <translation>Куда сохранить эксперименты</translation>
    </message>
    <message>
        <source>As C++ with OpenCL-CLHPP and CMake</source>
        <translation>На C++ с OpenCL-CLHPP и CMake</translation>
    </message>
    <message>
        <source>As a Python script with PyOpenCL</source>
        <translation>Как скрипт Python с PyOpenCL</translation>
    </message>
    <message>
        <source>The experiment has several steps. Name the kernel of one with --kernel to change its sizes.</source>
        <translation>В эксперименте несколько шагов. Чтобы изменить размеры одного из них, укажите его ядро в --kernel.</translation>
    </message>
    <message>
        <source>A kernel (.cl) or an experiment (.clwb)</source>
        <translation>Ядро (.cl) или эксперимент (.clwb)</translation>
    </message>
    <message>
        <source>Options for the compiler, added to the experiment&apos;s</source>
        <translation>Опции компилятора в дополнение к заданным в эксперименте</translation>
    </message>
    <message>
        <source>A parameter: a name in expressions, and a -D macro</source>
        <translation>Параметр: имя в выражениях и макрос -D</translation>
    </message>
    <message>
        <source>The kernel to run; by default the first</source>
        <translation>Выполняемое ядро; по умолчанию первое</translation>
    </message>
    <message>
        <source>The global size</source>
        <translation>Глобальный размер</translation>
    </message>
    <message>
        <source>The local size, or auto</source>
        <translation>Локальный размер или auto</translation>
    </message>
    <message>
        <source>A value, COUNT[:FILL], WxH[:FILL] or @PATH</source>
        <translation>Значение, COUNT[:FILL], WxH[:FILL] или @PATH</translation>
    </message>
    <message>
        <source>A file with what a buffer should hold afterwards</source>
        <translation>Файл с ожидаемым содержимым буфера после прогона</translation>
    </message>
    <message>
        <source>Timed runs after the warm-up; by default 3 to 50</source>
        <translation>Число замеров после прогрева; по умолчанию от 3 до 50</translation>
    </message>
    <message>
        <source>The time limit of each launch; by default 10</source>
        <translation>Лимит времени каждого запуска; по умолчанию 10</translation>
    </message>
    <message>
        <source>There is no argument “%1”. There are: %2.</source>
        <translation>Аргумента «%1» нет. Есть такие: %2.</translation>
    </message>
    <message>
        <source>Give a code such as -54, a name, or a program&apos;s output; or else --file, or - for standard input.</source>
        <translation>Укажите код (например, -54), имя или вывод программы; либо --file, либо - для стандартного ввода.</translation>
    </message>
    <message>
        <source>Explain an error code, or another program&apos;s error output or build log</source>
        <translation>Объяснить код ошибки, сообщения другой программы или её журнал сборки</translation>
    </message>
    <message>
        <source>A number, a name or the output; - reads standard input</source>
        <translation>Число, имя или вывод программы; - читает стандартный ввод</translation>
    </message>
    <message>
        <source>Read the output from a file</source>
        <translation>Прочитать вывод программы из файла</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Стандартный ввод</translation>
    </message>
    <message>
        <source>Cannot read standard input: %1</source>
        <translation>Не удаётся прочитать стандартный ввод: %1</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>Не удаётся записать в стандартный вывод: %1</translation>
    </message>
    <message>
        <source>Encoding: %1 %</source>
        <translation>Кодирование: %1 %</translation>
    </message>
    <message>
        <source>Packets: %1, for %L2 s of speech. They decode only with the same codebooks.</source>
        <translation>Пакетов: %1 на %L2 с речи. Они декодируются только с теми же кодовыми книгами.</translation>
    </message>
    <message>
        <source>Decoding: %1 %</source>
        <translation>Декодирование: %1 %</translation>
    </message>
    <message>
        <source>Raw floats, or FreeDV&apos;s 4stage_direct_split_vq.c; by default the bundled ones</source>
        <translation>Массив float без заголовка или 4stage_direct_split_vq.c из FreeDV; по умолчанию встроенные</translation>
    </message>
    <message>
        <source>Encode speech at 1733 bit/s</source>
        <translation>Закодировать речь со скоростью 1733 бит/с</translation>
    </message>
    <message>
        <source>Sound of any rate; - reads raw 16-bit mono samples at 16 kHz</source>
        <translation>Звук с любой частотой дискретизации; - читает 16-битные отсчёты без заголовка, моно, 16 кГц</translation>
    </message>
    <message>
        <source>The stream, one byte for each bit; - is standard output</source>
        <translation>Поток, по байту на бит; - означает стандартный вывод</translation>
    </message>
    <message>
        <source>Decode a stream to speech</source>
        <translation>Декодировать поток в речь</translation>
    </message>
    <message>
        <source>FreeDV&apos;s binary form or nnet_data.c; by default the bundled one</source>
        <translation>Двоичный формат FreeDV или nnet_data.c; по умолчанию встроенная</translation>
    </message>
    <message>
        <source>One of: %1</source>
        <translation>Одно из значений: %1</translation>
    </message>
    <message>
        <source>Decode this many copies at once, to measure throughput</source>
        <translation>Декодировать столько копий сразу, чтобы измерить производительность</translation>
    </message>
    <message>
        <source>Your copy of lpcnet.clwb, with its kernels</source>
        <translation>Ваша копия lpcnet.clwb с её ядрами</translation>
    </message>
    <message>
        <source>CL Workbench on the command line</source>
        <translation>CL Workbench в командной строке</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>Вывести один объект JSON</translation>
    </message>
    <message>
        <source>Every command also takes --json, --device and --language.</source>
        <translation>Все команды принимают также --json, --device и --language.</translation>
    </message>
    <message>
        <source>%1. See clwb --help.</source>
        <translation>%1. См. clwb --help.</translation>
    </message>
    <message>
        <source>Measuring: %1</source>
        <translation>Измерение: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Measure the device&apos;s arithmetic, bandwidth, transfers and launches</source>
        <translation>Измерить скорость вычислений, памяти, передач и запусков на устройстве</translation>
    </message>
    <message>
        <source>Also probe its warps, caches and kinds of memory</source>
        <translation>Исследовать также варпы, кэши и виды памяти</translation>
    </message>
    <message>
        <source>Print the probes&apos; curves too</source>
        <translation>Вывести также кривые микротестов</translation>
    </message>
    <message>
        <source>advice: %1 [%2]</source>
        <translation>совет: %1 [%2]</translation>
    </message>
    <message>
        <source>Save a report as .html or .md</source>
        <translation>Сохранить отчёт как .html или .md</translation>
    </message>
    <message>
        <source>Save every command&apos;s timestamps as CSV</source>
        <translation>Сохранить метки времени всех команд в CSV</translation>
    </message>
    <message>
        <source>One repeat: %1</source>
        <translation>Один повтор: %1</translation>
    </message>
    <message>
        <source>The whole run: %1</source>
        <translation>Весь прогон: %1</translation>
    </message>
    <message>
        <source>%1 %: %2</source>
        <translation>%1 %: %2</translation>
    </message>
    <message>
        <source>The key is not in this range.</source>
        <translation>В этом диапазоне ключа нет.</translation>
    </message>
    <message>
        <source>Testing and timing core %1 of %2</source>
        <translation>Проверка и замер варианта %1 из %2</translation>
    </message>
    <message>
        <source>self-test passed, %1</source>
        <translation>самопроверка пройдена, %1</translation>
    </message>
    <message>
        <source>self-test failed</source>
        <translation>самопроверка не пройдена</translation>
    </message>
    <message>
        <source>Search a range of RC5-72 keys</source>
        <translation>Перебрать диапазон ключей RC5-72</translation>
    </message>
    <message>
        <source>The known block</source>
        <translation>Известный блок</translation>
    </message>
    <message>
        <source>Its ciphertext</source>
        <translation>Его шифртекст</translation>
    </message>
    <message>
        <source>The initialisation vector of CBC; by default zero</source>
        <translation>Вектор инициализации CBC; по умолчанию нулевой</translation>
    </message>
    <message>
        <source>Self-test and time the RC5-72 cores</source>
        <translation>Проверить варианты ядра RC5-72 и замерить их скорость</translation>
    </message>
    <message>
        <source>How long to time all cores together; by default %1</source>
        <translation>Общее время замера всех вариантов; по умолчанию %1</translation>
    </message>
    <message>
        <source>Only this core</source>
        <translation>Только этот вариант</translation>
    </message>
    <message>
        <source>launches: %1</source>
        <translation>запусков: %1</translation>
    </message>
    <message>
        <source>The enqueue calls took %1 by the host&apos;s clock. That is not the kernel&apos;s time.</source>
        <translation>Постановка в очередь заняла %1 по часам хоста. Это не время ядра.</translation>
    </message>
    <message>
        <source>No step uses a buffer named “%1”.</source>
        <translation>Ни один шаг не использует буфер «%1».</translation>
    </message>
    <message>
        <source>Saved %1 as %2</source>
        <translation>Буфер %1 сохранён как %2</translation>
    </message>
    <message>
        <source>%1 % of the work-items: %2 after %3 ms</source>
        <translation>%1 % рабочих элементов: %2 через %3 мс</translation>
    </message>
    <message>
        <source>No file was saved, as the experiment was not run.</source>
        <translation>Файлы не сохранены: эксперимент не выполнялся.</translation>
    </message>
    <message>
        <source>Running: %1 %</source>
        <translation>Выполнение: %1 %</translation>
    </message>
    <message>
        <source>Saved the trace as %1</source>
        <translation>Трасса сохранена как %1</translation>
    </message>
    <message>
        <source>No trace was saved, as the run recorded no commands.</source>
        <translation>Трасса не сохранена: в прогоне не записано ни одной команды.</translation>
    </message>
    <message>
        <source>Run a kernel or an experiment, check it and time it</source>
        <translation>Выполнить ядро или эксперимент, проверить результат и замерить время</translation>
    </message>
    <message>
        <source>Save a buffer afterwards</source>
        <translation>Сохранить буфер после прогона</translation>
    </message>
    <message>
        <source>Save a trace that Perfetto opens</source>
        <translation>Сохранить трассу для Perfetto</translation>
    </message>
    <message>
        <source>%1 is given twice. Put all its values into one list.</source>
        <translation>%1 указан дважды. Соберите все его значения в один список.</translation>
    </message>
    <message>
        <source>Give the values to sweep over, as in --param N=1000,10000.</source>
        <translation>Укажите значения для серии, например --param N=1000,10000.</translation>
    </message>
    <message>
        <source>Point %1 of %2</source>
        <translation>Точка %1 из %2</translation>
    </message>
    <message>
        <source>Time a kernel at every combination of --param NAME=V,V,...</source>
        <translation>Замерить ядро при всех сочетаниях --param NAME=V,V,...</translation>
    </message>
    <message>
        <source>Run on this device too</source>
        <translation>Выполнить и на этом устройстве</translation>
    </message>
    <message>
        <source>Compare with: reference (C++), one-unit (of a CPU device) or a CSV of your own times</source>
        <translation>С чем сравнить: reference (C++), one-unit (один блок CPU-устройства) или CSV с вашими замерами</translation>
    </message>
    <message>
        <source>Save the table as CSV</source>
        <translation>Сохранить таблицу в CSV</translation>
    </message>
    <message>
        <source>Save as PNG or PDF…</source>
        <translation>Сохранить в PNG или PDF…</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Изображение (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Сохранить в CSV…</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Таблица (*.csv)</translation>
    </message>
    <message>
        <source>… and %L1 more characters</source>
        <translation>… и ещё символов: %L1</translation>
    </message>
    <message>
        <source>The unsaved text in %1 is damaged and cannot be restored.</source>
        <translation>Несохранённый текст в %1 повреждён и не может быть восстановлен.</translation>
    </message>
    <message>
        <source>A field takes one number. Decimals follow a point.</source>
        <translation>В поле вводится одно число. Дробная часть отделяется точкой.</translation>
    </message>
    <message>
        <source>%1, at byte %2 of %3</source>
        <translation>%1, с байта %2 из %3</translation>
    </message>
    <message>
        <source>The number of its elements.</source>
        <translation>Число элементов.</translation>
    </message>
    <message>
        <source>Such as: normalized, repeat, linear</source>
        <translation>Например: normalized, repeat, linear</translation>
    </message>
    <message>
        <source>Its %1 bytes, as hex:00ff…</source>
        <translation>Содержимое (%1 Б) в виде hex:00ff…</translation>
    </message>
    <message>
        <source>A number or an expression for each component.</source>
        <translation>Число или выражение для каждой компоненты.</translation>
    </message>
    <message>
        <source>A parameter: a name in expressions, and a macro in the source.</source>
        <translation>Параметр: имя в выражениях и макрос в исходном коде.</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Ядро</translation>
    </message>
    <message>
        <source>Global size</source>
        <translation>Глоб. размер</translation>
    </message>
    <message>
        <source>The number of work-items: one to three expressions.</source>
        <translation>Число рабочих элементов: от одного до трёх выражений.</translation>
    </message>
    <message>
        <source>Local size</source>
        <translation>Лок. размер</translation>
    </message>
    <message>
        <source>The size of a work-group, or auto to let the driver choose.</source>
        <translation>Размер рабочей группы или auto, чтобы его выбрал драйвер.</translation>
    </message>
    <message>
        <source>The kernel has no such argument. Clear the field to remove it.</source>
        <translation>У ядра нет такого аргумента. Чтобы удалить его, очистите поле.</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>Запуски</translation>
    </message>
    <message>
        <source>How often this step is launched in one run.</source>
        <translation>Сколько раз этот шаг запускается за один прогон.</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Счётчик</translation>
    </message>
    <message>
        <source>A name for the number of the launch, from 0.</source>
        <translation>Имя для номера запуска; нумерация с 0.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Обмен</translation>
    </message>
    <message>
        <source>Global offset</source>
        <translation>Глоб. смещение</translation>
    </message>
    <message>
        <source>Added to the global ids.</source>
        <translation>Прибавляется к глобальным индексам.</translation>
    </message>
    <message>
        <source>The buffer that it is bound to, such as: data, or data + 1024</source>
        <translation>Буфер, к которому привязан аргумент, например: data или data + 1024</translation>
    </message>
    <message>
        <source>Reference kernel</source>
        <translation>Ядро-эталон</translation>
    </message>
    <message>
        <source>A kernel that is known to be right. It gets the same sizes, and the arguments of the same names.</source>
        <translation>Заведомо правильное ядро. Получает те же размеры и одноимённые аргументы.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнивать</translation>
    </message>
    <message>
        <source>A value passes within absolute + relative × expected.</source>
        <translation>Допустимое отклонение: абсолютный допуск + относительный × ожидаемое значение.</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>Абс. допуск</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>Отн. допуск</translation>
    </message>
    <message>
        <source>Expected %1</source>
        <translation>Эталон %1</translation>
    </message>
    <message>
        <source>no file</source>
        <translation>нет файла</translation>
    </message>
    <message>
        <source>A file with what the buffer should hold after a run.</source>
        <translation>Файл с ожидаемым содержимым буфера после прогона.</translation>
    </message>
    <message>
        <source>“%1” cannot name a parameter: use letters, digits and _.</source>
        <translation>«%1» не годится в имена параметров: используйте латинские буквы, цифры и _.</translation>
    </message>
    <message>
        <source>Timed runs</source>
        <translation>Замеры</translation>
    </message>
    <message>
        <source>How often the steps are timed, after one warm-up.</source>
        <translation>Сколько раз замеряются шаги после одного прогрева.</translation>
    </message>
    <message>
        <source>3 to 10</source>
        <translation>от 3 до 10</translation>
    </message>
    <message>
        <source>Build options</source>
        <translation>Опции сборки</translation>
    </message>
    <message>
        <source>Include folders</source>
        <translation>Папки #include</translation>
    </message>
    <message>
        <source>Folders for #include, separated by semicolons.</source>
        <translation>Папки для #include через точку с запятой.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Time limit (s)</source>
        <translation>Лимит времени, с</translation>
    </message>
    <message>
        <source>A launch that takes longer is stopped.</source>
        <translation>Более долгий запуск будет остановлен.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>How the buffers get to the device and back.</source>
        <translation>Как буферы попадают на устройство и обратно.</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Очереди</translation>
    </message>
    <message>
        <source>Bytes moved</source>
        <translation>Число байтов</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>неизвестно</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Число операций</translation>
    </message>
    <message>
        <source>read the files</source>
        <translation>чтение файлов</translation>
    </message>
    <message>
        <source>encode</source>
        <translation>кодирование</translation>
    </message>
    <message>
        <source>Kernels (.cl) and experiments (.clwb) to open</source>
        <translation>Открываемые ядра (.cl) и эксперименты (.clwb)</translation>
    </message>
    <message>
        <source>Tuner</source>
        <translation>Подбор</translation>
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
        <translation>Доктор</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Assembly</source>
        <translation>Ассемблер</translation>
    </message>
    <message>
        <source>, line %1</source>
        <translation>, строка %1</translation>
    </message>
    <message>
        <source>What it means</source>
        <translation>Что это значит</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Что делать</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>%1: The name must end in .md or .html.</source>
        <translation>%1: имя должно оканчиваться на .md или .html.</translation>
    </message>
    <message>
        <source>build</source>
        <translation>сборка</translation>
    </message>
    <message>
        <source>upload</source>
        <translation>на устройство</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>ожидание</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>ядро</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>копирование</translation>
    </message>
    <message>
        <source>download</source>
        <translation>на хост</translation>
    </message>
    <message>
        <source>host gaps</source>
        <translation>паузы хоста</translation>
    </message>
    <message>
        <source>%1 %2 (%3 %)</source>
        <translation>%1 %2 (%3 %)</translation>
    </message>
    <message>
        <source>commands overlap for %1</source>
        <translation>команды перекрываются на %1</translation>
    </message>
    <message>
        <source>no measurable difference (%1 to %2)</source>
        <translation>разница в пределах погрешности (от %1 до %2)</translation>
    </message>
    <message>
        <source>too short to compare</source>
        <translation>слишком быстро для сравнения</translation>
    </message>
    <message>
        <source>%1× faster (%2 to %3)</source>
        <translation>в %1 раза быстрее (от %2 до %3)</translation>
    </message>
    <message>
        <source>%1× slower (%2 to %3)</source>
        <translation>в %1 раза медленнее (от %2 до %3)</translation>
    </message>
    <message>
        <source>Check found no fault</source>
        <translation>проверка не нашла ошибок</translation>
    </message>
    <message>
        <source>correct</source>
        <translation>верно</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>не проверено</translation>
    </message>
    <message>
        <source>kernel %1 by events, one run</source>
        <translation>ядро %1 по событиям, один замер</translation>
    </message>
    <message>
        <source>kernel %1 by events, median of %2</source>
        <translation>ядро %1 по событиям, медиана из %2</translation>
    </message>
    <message>
        <source>B/s</source>
        <translation>Б/с</translation>
    </message>
    <message>
        <source>op/s</source>
        <translation>оп/с</translation>
    </message>
    <message>
        <source>write</source>
        <translation>запись</translation>
    </message>
    <message>
        <source>read</source>
        <translation>чтение</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>да</translation>
    </message>
    <message>
        <source>no</source>
        <translation>нет</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 бит</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 МГц</translation>
    </message>
    <message>
        <source>%1 ns</source>
        <translation>%1 нс</translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation>%1 пикс.</translation>
    </message>
    <message>
        <source>%L1 years</source>
        <translation>%L1 г.</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 сут %2 ч</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 ч %2 мин</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 мин %2 с</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>Bytes and operations from the experiment</source>
        <translation>Байты и операции — из эксперимента</translation>
    </message>
    <message>
        <source>integer operations</source>
        <translation>целочисленные операции</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Не удаётся прочитать %1: %2</translation>
    </message>
    <message>
        <source>Cannot read %1 as sound: %2</source>
        <translation>Не удаётся прочитать %1 как звук: %2</translation>
    </message>
    <message>
        <source>Cannot convert sound from %1 Hz to %2 Hz.</source>
        <translation>Не удаётся преобразовать звук из %1 Гц в %2 Гц.</translation>
    </message>
    <message>
        <source>Cannot convert the sound&apos;s rate: %1</source>
        <translation>Не удаётся изменить частоту дискретизации: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Не удаётся записать %1: %2</translation>
    </message>
    <message>
        <source>Its %1 bytes are not a whole number of %2, which takes %3 bytes.</source>
        <translation>Размер данных (%1 Б) не кратен размеру типа %2 (%3 Б).</translation>
    </message>
    <message>
        <source>Its %1 numbers do not make whole elements of %2, which takes %3 each.</source>
        <translation>Количество чисел (%1) не кратно числу компонент типа %2 (%3).</translation>
    </message>
    <message>
        <source>Element %1 would be %2, which the type %3 cannot hold.</source>
        <translation>Элемент %1 был бы равен %2, а это не помещается в тип %3.</translation>
    </message>
    <message>
        <source>It holds no numbers.</source>
        <translation>В файле нет чисел.</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds “%3”, which is not a plain number.</source>
        <translation>В строке %1, столбце %2 записано «%3», а нужно обычное число.</translation>
    </message>
    <message>
        <source>Row %1 has %2 numbers, and the rows before have %3.</source>
        <translation>Чисел в строке %1: %2, а в предыдущих строках: %3.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>Размер %1 превышает предел: %2.</translation>
    </message>
    <message>
        <source>Its records hold arrays of records. Save it as raw bytes, with tofile().</source>
        <translation>Записи в файле содержат массивы записей. Сохраните данные без заголовка, через tofile().</translation>
    </message>
    <message>
        <source>Its type %1 has no counterpart in OpenCL.</source>
        <translation>У типа %1 нет аналога в OpenCL.</translation>
    </message>
    <message>
        <source>It is not a NumPy array file, as numpy.save() writes them.</source>
        <translation>Это не файл массива NumPy, какие записывает numpy.save().</translation>
    </message>
    <message>
        <source>It is cut off: an array of shape %1 needs more bytes than it has.</source>
        <translation>Файл обрезан: массиву формы %1 нужно больше байтов.</translation>
    </message>
    <message>
        <source>Its last axis has length %1, but %2 has %3 components.</source>
        <translation>Длина последней оси — %1, а число компонент %2 — %3.</translation>
    </message>
    <message>
        <source>It is not a readable PNG picture: %1</source>
        <translation>Не удаётся прочитать как изображение PNG: %1</translation>
    </message>
    <message>
        <source>A picture needs a size such as 640x480, and one to four numbers for each pixel.</source>
        <translation>Изображению нужен размер вида 640x480 и от одного до четырёх чисел на пиксель.</translation>
    </message>
    <message>
        <source>%1 bytes (%2)</source>
        <translation>%1 Б (%2)</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Б</translation>
    </message>
    <message>
        <source>This cause is proven.</source>
        <translation>Причина доказана.</translation>
    </message>
    <message>
        <source>This cause is likely, but not proven.</source>
        <translation>Причина вероятна, но не доказана.</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>успешно</translation>
    </message>
    <message>
        <source>build failed</source>
        <translation>ошибка сборки</translation>
    </message>
    <message>
        <source>invalid launch</source>
        <translation>недопустимый запуск</translation>
    </message>
    <message>
        <source>run failed</source>
        <translation>ошибка выполнения</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>неверный результат</translation>
    </message>
    <message>
        <source>check failed</source>
        <translation>проверка не пройдена</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>авария</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>время истекло</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>остановлено</translation>
    </message>
    <message>
        <source>no device</source>
        <translation>нет устройства</translation>
    </message>
    <message>
        <source>bad input</source>
        <translation>неверные данные</translation>
    </message>
    <message>
        <source>error</source>
        <translation>ошибка</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>предупреждение</translation>
    </message>
    <message>
        <source>note</source>
        <translation>примечание</translation>
    </message>
    <message>
        <source>all drivers together</source>
        <translation>все драйверы вместе</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>Загрузчик</translation>
    </message>
    <message>
        <source>Registration</source>
        <translation>Регистрация</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Библиотека</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Платформа</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Контекст</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Очередь</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Сборка</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>no driver</source>
        <translation>нет драйвера</translation>
    </message>
    <message>
        <source>No answer: the driver ended the program (%1). %2</source>
        <translation>Ответа нет: драйвер завершил программу (%1). %2</translation>
    </message>
    <message>
        <source>Not run: this needs devices on two platforms.</source>
        <translation>Не выполнялся: нужны устройства на двух платформах.</translation>
    </message>
    <message>
        <source>the event is %1</source>
        <translation>статус события — %1</translation>
    </message>
    <message>
        <source>the result is %1</source>
        <translation>результат — %1</translation>
    </message>
    <message>
        <source>%1 by the host&apos;s clock, one run</source>
        <translation>%1 по часам хоста, один замер</translation>
    </message>
    <message>
        <source>%1 by the event, one run</source>
        <translation>%1 по событию, один замер</translation>
    </message>
    <message>
        <source>A context without a platform</source>
        <translation>Контекст без платформы</translation>
    </message>
    <message>
        <source>Asking the first platform for a GPU</source>
        <translation>Запрос GPU у первой платформы</translation>
    </message>
    <message>
        <source>One context for two platforms</source>
        <translation>Один контекст на две платформы</translation>
    </message>
    <message>
        <source>A context belongs to one driver, which cannot understand another&apos;s device.</source>
        <translation>Контекст принадлежит одному драйверу, а тот не понимает чужих устройств.</translation>
    </message>
    <message>
        <source>A bad list of properties</source>
        <translation>Неверный список свойств</translation>
    </message>
    <message>
        <source>A queue and a kernel of different contexts</source>
        <translation>Очередь и ядро из разных контекстов</translation>
    </message>
    <message>
        <source>Two contexts share nothing, even on the same device. Make one, and pass it around.</source>
        <translation>У двух контекстов нет ничего общего даже на одном устройстве. Создайте один и передавайте его везде.</translation>
    </message>
    <message>
        <source>A kind of queue that the device lacks</source>
        <translation>Вид очереди, которого нет у устройства</translation>
    </message>
    <message>
        <source>Queues on the device, and even out-of-order ones, are optional. Ask the device first.</source>
        <translation>Очереди на устройстве и даже внеочередное выполнение необязательны. Сначала спросите у устройства.</translation>
    </message>
    <message>
        <source>A call that is newer than the driver</source>
        <translation>Вызов новее драйвера</translation>
    </message>
    <message>
        <source>New headers declare this call, but a loader or driver from before OpenCL 2.0 lacks it. The old call works everywhere.</source>
        <translation>В новых заголовках этот вызов объявлен, но в загрузчике или драйвере до OpenCL 2.0 его нет. Старый вызов работает везде.</translation>
    </message>
    <message>
        <source>A wait that is only enqueued</source>
        <translation>Ожидание, лишь поставленное в очередь</translation>
    </message>
    <message>
        <source>Devices that take turns</source>
        <translation>Устройства работают по очереди</translation>
    </message>
    <message>
        <source>The count and the list must agree: 0 and NULL, or that many real events.</source>
        <translation>Количество должно соответствовать списку: 0 и NULL либо столько же настоящих событий.</translation>
    </message>
    <message>
        <source>Using a read before it has finished</source>
        <translation>Использование данных до конца чтения</translation>
    </message>
    <message>
        <source>A queue keeps timestamps only if it was made with CL_QUEUE_PROFILING_ENABLE.</source>
        <translation>Очередь хранит метки времени, только если создана с CL_QUEUE_PROFILING_ENABLE.</translation>
    </message>
    <message>
        <source>An event has its timestamps once it is complete.</source>
        <translation>Метки времени появляются у события после его завершения.</translation>
    </message>
    <message>
        <source>Timing the enqueue</source>
        <translation>Замер постановки в очередь</translation>
    </message>
    <message>
        <source>Timing the first launch</source>
        <translation>Замер первого запуска</translation>
    </message>
    <message>
        <source>Many drivers finish compiling, and move buffers, at the first launch. Warm up, then take the median of several runs.</source>
        <translation>Многие драйверы при первом запуске заканчивают компиляцию и перемещают буферы. Сделайте прогрев, затем возьмите медиану нескольких замеров.</translation>
    </message>
    <message>
        <source>A round trip for every step</source>
        <translation>Обмен с хостом на каждом шаге</translation>
    </message>
    <message>
        <source>Each copy and each wait costs more than a small kernel does. This is the usual reason why a GPU is slower than plain CPU code.</source>
        <translation>Каждое копирование и каждое ожидание обходятся дороже небольшого ядра. Обычно именно поэтому GPU оказывается медленнее простого кода на CPU.</translation>
    </message>
    <message>
        <source>The mistake</source>
        <translation>С ошибкой</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Исправлено</translation>
    </message>
    <message>
        <source>does not work</source>
        <translation>не работает</translation>
    </message>
    <message>
        <source>works</source>
        <translation>работает</translation>
    </message>
    <message>
        <source>works, with faults</source>
        <translation>работает, есть неполадки</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s kernel module</source>
        <translation>Модуль ядра ОС NVIDIA</translation>
    </message>
    <message>
        <source>usable</source>
        <translation>доступен</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Система</translation>
    </message>
    <message>
        <source>Loader&apos;s file</source>
        <translation>Файл загрузчика</translation>
    </message>
    <message>
        <source>names no driver</source>
        <translation>драйвер не указан</translation>
    </message>
    <message>
        <source>%1 (not read)</source>
        <translation>%1 (не читается)</translation>
    </message>
    <message>
        <source>works; %1, driver %2</source>
        <translation>работает; %1, драйвер %2</translation>
    </message>
    <message>
        <source>Driver and device</source>
        <translation>Драйвер и устройство</translation>
    </message>
    <message>
        <source>BROKEN</source>
        <translation>СБОЙ</translation>
    </message>
    <message>
        <source>OpenCL does not work: no device can be used. Faults found: %1.</source>
        <translation>OpenCL не работает: нет пригодных устройств. Найдено неполадок: %1.</translation>
    </message>
    <message>
        <source>OpenCL works, and nothing is wrong. Working devices: %1.</source>
        <translation>OpenCL работает, неполадок нет. Исправных устройств: %1.</translation>
    </message>
    <message>
        <source>Something is wrong. Working devices: %1. Faults found: %2.</source>
        <translation>Не всё в порядке. Исправных устройств: %1. Найдено неполадок: %2.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Что</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Найдено</translation>
    </message>
    <message>
        <source>User and host</source>
        <translation>Пользователь и компьютер</translation>
    </message>
    <message>
        <source>The machine</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>OpenCL report</source>
        <translation>Отчёт об OpenCL</translation>
    </message>
    <message>
        <source>OpenCL report: %1</source>
        <translation>Отчёт об OpenCL: %1</translation>
    </message>
    <message>
        <source>Made by CL Workbench</source>
        <translation>Создано в CL Workbench</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>What differs</source>
        <translation>Различия</translation>
    </message>
    <message>
        <source>Found only on %1</source>
        <translation>Найдено только на %1</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Неполадки</translation>
    </message>
    <message>
        <source>Working devices</source>
        <translation>Исправные устройства</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Драйверы</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>OpenCL works on %1 of %2 machines</source>
        <translation>Компьютеров с работающим OpenCL: %1 из %2</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Пропущено</translation>
    </message>
    <message>
        <source>The text has more than the limit of %L1 characters. Paste the part around the first error.</source>
        <translation>Число символов в тексте превышает предел: %L1. Вставьте фрагмент вокруг первой ошибки.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1 от %2</translation>
    </message>
    <message>
        <source>Returned by</source>
        <translation>Какие вызовы возвращают</translation>
    </message>
    <message>
        <source>Usual causes, the likeliest first</source>
        <translation>Обычные причины, начиная с самой вероятной</translation>
    </message>
    <message>
        <source>A workload chooses its own sizes, so they cannot be searched.</source>
        <translation>Прикладная задача сама выбирает размеры, поэтому перебрать их нельзя.</translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation>Аргумент %1</translation>
    </message>
    <message>
        <source>%1, captured</source>
        <translation>%1, снимок</translation>
    </message>
    <message>
        <source>worksizes.txt must have three lines: global size, local size and offset.</source>
        <translation>В worksizes.txt должно быть три строки: глобальный размер, локальный размер и смещение.</translation>
    </message>
    <message>
        <source>An experiment cannot supply a %1.</source>
        <translation>Эксперимент не может передать тип %1.</translation>
    </message>
    <message>
        <source>The capture has %1 bytes for it, and its type takes %2 on this device.</source>
        <translation>В снимке для него есть %1 Б, а его тип на этом устройстве занимает %2 Б.</translation>
    </message>
    <message>
        <source>The folder Pre has no file with its contents.</source>
        <translation>В папке Pre нет файла с его содержимым.</translation>
    </message>
    <message>
        <source>It points into the middle of an element of %1.</source>
        <translation>Он указывает в середину элемента %1.</translation>
    </message>
    <message>
        <source>Image_MetaData_%1.txt does not describe an image.</source>
        <translation>Image_MetaData_%1.txt не содержит описания изображения.</translation>
    </message>
    <message>
        <source>An image must be R, RG, RGBA or BGRA, with channels of 8, 16 or 32 bits.</source>
        <translation>Изображение должно быть R, RG, RGBA или BGRA с каналами по 8, 16 или 32 бита.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>Файл %1 пуст.</translation>
    </message>
    <message>
        <source>%1 does not have the size of its image.</source>
        <translation>Размер %1 не соответствует размеру изображения.</translation>
    </message>
    <message>
        <source>%1 holds no kernel capture, which is a folder with worksizes.txt. Record one with cliloader --capture-kernel NAME.</source>
        <translation>В %1 нет снимка ядра, то есть папки с worksizes.txt. Запишите его командой cliloader --capture-kernel NAME.</translation>
    </message>
    <message>
        <source>Line %1: an event is longer than the limit of 16 MiB.</source>
        <translation>Строка %1: длина события превышает предел в 16 МиБ.</translation>
    </message>
    <message>
        <source>It is not a trace in Chrome&apos;s JSON format, which begins with [ or {.</source>
        <translation>Это не трасса в формате Chrome JSON: она начинается с [ или {.</translation>
    </message>
    <message>
        <source>It cannot be read: %1</source>
        <translation>Не удаётся прочитать: %1</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another folder, or replace it with --force.</source>
        <translation>%1 уже существует. Выберите другую папку или укажите --force для замены.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Не удаётся создать папку %1.</translation>
    </message>
    <message>
        <source>Host: enqueue calls</source>
        <translation>Хост: постановка в очередь</translation>
    </message>
    <message>
        <source>Queue %1</source>
        <translation>Очередь %1</translation>
    </message>
    <message>
        <source>It holds no OpenCL commands of the Intercept Layer or of CL Workbench.</source>
        <translation>В файле нет команд OpenCL, записанных Intercept Layer или CL Workbench.</translation>
    </message>
    <message>
        <source>Its metadata is missing or damaged.</source>
        <translation>Метаданные отсутствуют или повреждены.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 different names.</source>
        <translation>Число различных имён превышает предел: %1.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 queues.</source>
        <translation>Число очередей превышает предел: %1.</translation>
    </message>
    <message>
        <source>All queues</source>
        <translation>Все очереди</translation>
    </message>
    <message>
        <source>Queue %1, out of order</source>
        <translation>Очередь %1, неупорядоченная</translation>
    </message>
    <message>
        <source>unknown device</source>
        <translation>неизвестное устройство</translation>
    </message>
    <message>
        <source>a number does not fit in 64 bits</source>
        <translation>число не помещается в 64 бита</translation>
    </message>
    <message>
        <source>a shift cannot be negative</source>
        <translation>сдвиг не может быть отрицательным</translation>
    </message>
    <message>
        <source>%1 needs whole numbers</source>
        <translation>для %1 нужны целые числа</translation>
    </message>
    <message>
        <source>the power has no finite value</source>
        <translation>у степени нет конечного значения</translation>
    </message>
    <message>
        <source>%1(%2) has no value</source>
        <translation>значение %1(%2) не определено</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>деление на ноль</translation>
    </message>
    <message>
        <source>there is no function %1 with this many arguments</source>
        <translation>нет функции %1 с таким числом аргументов</translation>
    </message>
    <message>
        <source>An image has 1, 2 or 4 channels of up to 32 bits, so it cannot be %1.</source>
        <translation>У изображения 1, 2 или 4 канала не шире 32 бит, поэтому тип %1 не подходит.</translation>
    </message>
    <message>
        <source>Argument %1 is bound to “%2”, and there is no such buffer.</source>
        <translation>Аргумент %1 привязан к «%2», но такого буфера нет.</translation>
    </message>
    <message>
        <source>%1 is used both as %2 and as %3.</source>
        <translation>%1 используется и как %2, и как %3.</translation>
    </message>
    <message>
        <source>%1 depends on itself</source>
        <translation>%1 зависит от самого себя</translation>
    </message>
    <message>
        <source>Buffer %1</source>
        <translation>Буфер %1</translation>
    </message>
    <message>
        <source>The reference %1 has %2 elements, and %3 has %4.</source>
        <translation>Элементов в эталоне %1: %2, а в %3: %4.</translation>
    </message>
    <message>
        <source>random(from, to) takes two numbers, the smaller first.</source>
        <translation>random(от, до) принимает два числа, сначала меньшее.</translation>
    </message>
    <message>
        <source>A fill is zero, index, random or a value</source>
        <translation>Заполнение — это zero, index, random или значение</translation>
    </message>
    <message>
        <source>an experiment has at most %1 parameters</source>
        <translation>число параметров эксперимента не может превышать %1</translation>
    </message>
    <message>
        <source>Parameter %1</source>
        <translation>Параметр %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>строка %1: %2</translation>
    </message>
    <message>
        <source>a number or a text in quotes is expected</source>
        <translation>ожидается число или текст в кавычках</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3</source>
        <translation>значение %1 должно быть числом от %2 до %3</translation>
    </message>
    <message>
        <source>“%1” is not known here. The keys are: %2</source>
        <translation>ключ «%1» здесь неизвестен. Допустимые ключи: %2</translation>
    </message>
    <message>
        <source>a table is expected</source>
        <translation>ожидается таблица</translation>
    </message>
    <message>
        <source>%1 is not defined</source>
        <translation>имя %1 не определено</translation>
    </message>
    <message>
        <source>it has more than %1 levels of parentheses</source>
        <translation>вложенность скобок превышает %1</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>число символов превышает %1</translation>
    </message>
    <message>
        <source>Cannot evaluate “%1”</source>
        <translation>Не удаётся вычислить «%1»</translation>
    </message>
    <message>
        <source>it is not a valid expression</source>
        <translation>это некорректное выражение</translation>
    </message>
    <message>
        <source>There is no mode “%1”. There are: %2.</source>
        <translation>Режима «%1» нет. Есть такие: %2.</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Смещение</translation>
    </message>
    <message>
        <source>An image takes no offset.</source>
        <translation>Для изображения смещение не задаётся.</translation>
    </message>
    <message>
        <source>swap takes pairs of buffers that the steps use, not “%1”.</source>
        <translation>swap принимает пары буферов, используемых в шагах, а не «%1».</translation>
    </message>
    <message>
        <source>%1 and %2 cannot be swapped: they differ in size or type.</source>
        <translation>%1 и %2 нельзя поменять местами: у них разный размер или тип.</translation>
    </message>
    <message>
        <source>The reference does not write %1, so it cannot be compared.</source>
        <translation>Эталон не пишет в %1, поэтому этот буфер сравнить нельзя.</translation>
    </message>
    <message>
        <source>The kernel and its reference write no buffer of the same name, so nothing can be compared.</source>
        <translation>Ядро и эталон не пишут в одноимённые буферы, поэтому сравнивать нечего.</translation>
    </message>
    <message>
        <source>A run records at most %L1 commands. Use fewer repeats.</source>
        <translation>Число команд в прогоне не может превышать %L1. Уменьшите число повторов.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>The program includes more than the limit of %1 files.</source>
        <translation>Число включаемых в программу файлов превышает предел: %1.</translation>
    </message>
    <message>
        <source>The build option %1 needs a name after it.</source>
        <translation>После опции сборки %1 нужно имя.</translation>
    </message>
    <message>
        <source>%1 takes %2 hexadecimal digits.</source>
        <translation>Для %1 нужно шестнадцатеричных цифр: %2.</translation>
    </message>
    <message>
        <source>The type %1 cannot hold %2.</source>
        <translation>Значение %2 не помещается в тип %1.</translation>
    </message>
    <message>
        <source>A sampler can repeat only with normalized coordinates.</source>
        <translation>Режим repeat у сэмплера возможен только с нормированными координатами (normalized).</translation>
    </message>
    <message>
        <source>The driver&apos;s binary holds neither PTX nor an ELF object, so it cannot be shown.</source>
        <translation>В двоичном коде от драйвера нет ни PTX, ни объекта ELF, поэтому показать его нельзя.</translation>
    </message>
    <message>
        <source>Install objdump (the package binutils) or llvm-objdump to see the machine code.</source>
        <translation>Чтобы увидеть машинный код, установите objdump (пакет binutils) или llvm-objdump.</translation>
    </message>
    <message>
        <source>No installed disassembler can read this machine code. llvm-objdump reads AMD&apos;s; for others, save the binary and use the vendor&apos;s tools.</source>
        <translation>Ни один установленный дизассемблер не читает этот машинный код. Код AMD читает llvm-objdump; для остальных сохраните двоичный код и используйте средства производителя.</translation>
    </message>
    <message>
        <source>%1: private memory %2, local memory %3, groups of up to %4, best in multiples of %5</source>
        <translation>%1: приватная память %2, локальная память %3, размер группы до %4, лучше кратный %5</translation>
    </message>
    <message>
        <source>%1, %2 registers, no spills</source>
        <translation>%1, регистров: %2, без вытеснения</translation>
    </message>
    <message>
        <source>%1, %2 registers, spills that store %3 and load %4</source>
        <translation>%1, регистров: %2, вытеснение: запись %3, чтение %4</translation>
    </message>
    <message>
        <source>Building took %1, once, by the host&apos;s clock. The driver gives no binary that it can load again.</source>
        <translation>Сборка заняла %1 (один замер по часам хоста). Драйвер не выдаёт двоичного кода, который мог бы загрузить снова.</translation>
    </message>
    <message>
        <source>Building took %1, and getting the binary of %2 another %3. Loading that took %4. Each was timed once, by the host&apos;s clock.</source>
        <translation>Сборка заняла %1, получение двоичного кода (%2) — ещё %3, его загрузка — %4. Всё замерено по одному разу, по часам хоста.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>с</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>мс</translation>
    </message>
    <message>
        <source>µs</source>
        <translation>мкс</translation>
    </message>
    <message>
        <source>ns</source>
        <translation>нс</translation>
    </message>
    <message>
        <source>k</source>
        <comment>kilo</comment>
        <translation>к</translation>
    </message>
    <message>
        <source>M</source>
        <comment>mega</comment>
        <translation>М</translation>
    </message>
    <message>
        <source>G</source>
        <comment>giga</comment>
        <translation>Г</translation>
    </message>
    <message>
        <source>T</source>
        <comment>tera</comment>
        <translation>Т</translation>
    </message>
    <message>
        <source>P</source>
        <comment>peta</comment>
        <translation>П</translation>
    </message>
    <message>
        <source>The C++ reference is not run at this size.</source>
        <translation>При таком размере эталон на C++ не выполняется.</translation>
    </message>
    <message>
        <source>%1 · against the baseline: %2</source>
        <translation>%1 · относительно базы: %2</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медиана</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Команд</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Данные</translation>
    </message>
    <message>
        <source>enqueue call (host clock)</source>
        <translation>вызов enqueue (часы хоста)</translation>
    </message>
    <message>
        <source>Spent on</source>
        <translation>На что</translation>
    </message>
    <message>
        <source>One repeat</source>
        <translation>Один повтор</translation>
    </message>
    <message>
        <source>The whole run</source>
        <translation>Весь прогон</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Драйвер</translation>
    </message>
    <message>
        <source>With transfers, against the baseline</source>
        <translation>С передачами, относительно базы</translation>
    </message>
    <message>
        <source>Times of one repeat, by events</source>
        <translation>Время одного повтора по событиям</translation>
    </message>
    <message>
        <source>Where the time goes</source>
        <translation>На что уходит время</translation>
    </message>
    <message>
        <source>What limits it</source>
        <translation>Что ограничивает скорость</translation>
    </message>
    <message>
        <source>The experiment</source>
        <translation>Эксперимент</translation>
    </message>
    <message>
        <source>The times belong in the second column, and the values in the first.</source>
        <translation>Время должно быть во втором столбце, а значения — в первом.</translation>
    </message>
    <message>
        <source>A sweep has at most %L1 points.</source>
        <translation>Число точек серии не может превышать %L1.</translation>
    </message>
    <message>
        <source>our C++ reference on one core</source>
        <translation>наш эталон C++ на одном ядре CPU</translation>
    </message>
    <message>
        <source>the kernel on one CPU unit</source>
        <translation>ядро на одном блоке CPU</translation>
    </message>
    <message>
        <source>your own timings</source>
        <translation>ваши замеры</translation>
    </message>
    <message>
        <source>This baseline needs a CPU device that can be divided, such as PoCL&apos;s.</source>
        <translation>Для такой базы нужно CPU-устройство, которое можно разбить на части, например от PoCL.</translation>
    </message>
    <message>
        <source>host: %1</source>
        <translation>хост: %1</translation>
    </message>
    <message>
        <source>%1, with transfers</source>
        <translation>%1, с передачами</translation>
    </message>
    <message>
        <source>%1, kernel alone</source>
        <translation>%1, только ядро</translation>
    </message>
    <message>
        <source>%1: still slower than %2 at the last point.</source>
        <translation>%1: медленнее, чем %2, даже в последней точке.</translation>
    </message>
    <message>
        <source>Kernel (events)</source>
        <translation>Ядро (события)</translation>
    </message>
    <message>
        <source>Enqueue (host)</source>
        <translation>Enqueue (хост)</translation>
    </message>
    <message>
        <source>With transfers</source>
        <translation>С передачами</translation>
    </message>
    <message>
        <source>%1, by the host&apos;s clock</source>
        <translation>%1, по часам хоста</translation>
    </message>
    <message>
        <source>Only the examples vector add, reduction and matrix multiply have a C++ reference.</source>
        <translation>Эталон на C++ есть только у примеров сложения векторов, редукции и умножения матриц.</translation>
    </message>
    <message>
        <source>%1 has no values.</source>
        <translation>Для %1 не заданы значения.</translation>
    </message>
    <message>
        <source>The history has no run %1.</source>
        <translation>В истории нет прогона %1.</translation>
    </message>
    <message>
        <source>There is no workload “%1”. There are: %2.</source>
        <translation>Прикладной задачи «%1» нет. Есть такие: %2.</translation>
    </message>
    <message>
        <source>The stream is empty.</source>
        <translation>Поток пуст.</translation>
    </message>
    <message>
        <source>This is a WAV file, not an LPCNet stream. Encode it first.</source>
        <translation>Это файл WAV, а не поток LPCNet. Сначала закодируйте его.</translation>
    </message>
    <message>
        <source>The byte at offset %1 is %2, but an LPCNet stream holds one byte, 0 or 1, for each bit. Packed bits and text cannot be decoded.</source>
        <translation>Байт по смещению %1 равен %2, а в потоке LPCNet на каждый бит приходится один байт, 0 или 1. Упакованные биты и текст декодировать нельзя.</translation>
    </message>
    <message>
        <source>The stream ends in a partial packet, with %1 of %2 bits. It was cut short, or is not of the 1733 bit/s mode. Its whole packets take the first %3 bytes.</source>
        <translation>Поток оканчивается неполным пакетом (битов: %1 из %2). Он обрезан или записан не в режиме 1733 бит/с. Целые пакеты занимают первые %3 Б.</translation>
    </message>
    <message>
        <source>Codebooks take %L1 bytes (4 stages of 2048 entries of 18 floats), but this file has %L2.</source>
        <translation>Кодовые книги занимают %L1 Б (4 ступени по 2048 записей из 18 float), а в этом файле %L2 Б.</translation>
    </message>
    <message>
        <source>This is text, but it defines no array of codebooks such as direct_split_vq.</source>
        <translation>Это текст, но в нём не определён массив кодовых книг, такой как direct_split_vq.</translation>
    </message>
    <message>
        <source>These are the codebooks of FreeDV&apos;s predictive quantiser, which is not supported. Use 4stage_direct_split_vq.c, and streams made by &quot;lpcnet_enc -s&quot;.</source>
        <translation>Это кодовые книги квантователя FreeDV с предсказанием, а он не поддерживается. Используйте 4stage_direct_split_vq.c и потоки, созданные командой &quot;lpcnet_enc -s&quot;.</translation>
    </message>
    <message>
        <source>The codebooks must have 4 stages of 2048 entries.</source>
        <translation>В кодовых книгах должно быть 4 ступени по 2048 записей.</translation>
    </message>
    <message>
        <source>The array %1 has %L2 numbers, but needs at least %L3.</source>
        <translation>Чисел в массиве %1: %L2, а нужно не меньше %L3.</translation>
    </message>
    <message>
        <source>the codebooks</source>
        <translation>кодовые книги</translation>
    </message>
    <message>
        <source>There is no strategy “%1”. There are: %2.</source>
        <translation>Стратегии «%1» нет. Есть такие: %2.</translation>
    </message>
    <message>
        <source>%1 is not an LPCNet experiment.</source>
        <translation>%1 — не эксперимент LPCNet.</translation>
    </message>
    <message>
        <source>Codebooks: the bundled ones, which are not FreeDV&apos;s.</source>
        <translation>Кодовые книги: встроенные (не из FreeDV).</translation>
    </message>
    <message>
        <source>Codebooks: %1</source>
        <translation>Кодовые книги: %1</translation>
    </message>
    <message>
        <source>Model: the bundled one.</source>
        <translation>Модель: встроенная.</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Модель: %1</translation>
    </message>
    <message>
        <source>%1 holds a sample that is not a finite number.</source>
        <translation>В %1 есть отсчёт, не являющийся конечным числом.</translation>
    </message>
    <message>
        <source>This is a WAV file, not raw samples. Give its name in place of &quot;-&quot;.</source>
        <translation>Это файл WAV, а не отсчёты без заголовка. Укажите его имя вместо &quot;-&quot;.</translation>
    </message>
    <message>
        <source>Raw samples take two bytes each, but the number of bytes is odd.</source>
        <translation>Каждый отсчёт занимает два байта, а число байтов нечётно.</translation>
    </message>
    <message>
        <source>The sound is shorter than one packet, which is 30 ms.</source>
        <translation>Звук короче одного пакета, то есть 30 мс.</translation>
    </message>
    <message>
        <source>The index list of the sparse matrix ends too early.</source>
        <translation>Список индексов разреженной матрицы кончается слишком рано.</translation>
    </message>
    <message>
        <source>Element %1 of the sparse matrix&apos;s index list is %2, but must be a whole number from 0 to %3.</source>
        <translation>Элемент %1 списка индексов разреженной матрицы равен %2, а должен быть целым числом от 0 до %3.</translation>
    </message>
    <message>
        <source>A binary model takes %L1 bytes, but this file has %L2.</source>
        <translation>Двоичная модель занимает %L1 Б, а в этом файле %L2 Б.</translation>
    </message>
    <message>
        <source>The array %1 has %L2 numbers where %L3 are expected.</source>
        <translation>Чисел в массиве %1: %L2, а ожидается %L3.</translation>
    </message>
    <message>
        <source>The gzip file is damaged or cut short.</source>
        <translation>Файл gzip повреждён или обрезан.</translation>
    </message>
    <message>
        <source>Element %1 of %2 is %3, but must be a finite number no larger than %4.</source>
        <translation>Элемент %1 (%2) равен %3, а должен быть конечным числом не больше %4.</translation>
    </message>
    <message>
        <source>The file ends inside the array %1.</source>
        <translation>Файл обрывается внутри массива %1.</translation>
    </message>
    <message>
        <source>The file defines no array named %1.</source>
        <translation>В файле не определён массив %1.</translation>
    </message>
    <message>
        <source>Element %1 of %2 is &quot;%3&quot;, which is not a number.</source>
        <translation>Элемент %1 массива %2 — «%3», а это не число.</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>Floats reach %1 GFLOP/s, at a vector width of %2.</source>
        <translation>На float достигается %1 Гфлопс при ширине вектора %2.</translation>
    </message>
    <message>
        <source>Global memory gives %1 GB/s, at a vector width of %2.</source>
        <translation>Глобальная память даёт %1 ГБ/с при ширине вектора %2.</translation>
    </message>
    <message>
        <source>A read takes %1 times as long at a stride of 2 words, and %2 times at a stride of 32.</source>
        <translation>При шаге в 2 слова время чтения растёт в %1 раза, а при шаге 32 — в %2 раза.</translation>
    </message>
    <message>
        <source>Local memory shows no bank conflicts.</source>
        <translation>Конфликтов банков в локальной памяти не видно.</translation>
    </message>
    <message>
        <source>Bank conflicts make a stride of 32 words take %1 times as long; padded to 33, it takes %2 times.</source>
        <translation>Из-за конфликтов банков при шаге в 32 слова время растёт в %1 раза, а с дополнением до 33 — в %2 раза.</translation>
    </message>
    <message>
        <source>Cannot tell where a table is best kept: no memory is clearly faster than another.</source>
        <translation>Не удаётся определить, где лучше хранить таблицу: ни один вид памяти заметно не быстрее других.</translation>
    </message>
    <message>
        <source>Random lookups in a table of 4 KiB are fastest in %1 memory, up to %2 times as fast as in %3 memory.</source>
        <translation>Случайные обращения к таблице в 4 КиБ быстрее всего в памяти %1: максимум в %2 раза быстрее, чем в памяти %3.</translation>
    </message>
    <message>
        <source>Not measured.</source>
        <translation>Не измерено.</translation>
    </message>
    <message>
        <source>Cannot tell: the times vary too much, as they do when the device has other work.</source>
        <translation>Определить не удаётся: разброс времени слишком велик, как бывает, когда устройство занято другой работой.</translation>
    </message>
    <message>
        <source>Medians: the start by events, the rest by the host&apos;s clock. Results checked.</source>
        <translation>Медианы: старт — по событиям, остальное — по часам хоста. Результаты проверены.</translation>
    </message>
    <message>
        <source>Medians by the host&apos;s clock. Results checked.</source>
        <translation>Медианы по часам хоста. Результаты проверены.</translation>
    </message>
    <message>
        <source>Medians by events. Results checked.</source>
        <translation>Медианы по событиям. Результаты проверены.</translation>
    </message>
    <message>
        <source>Vector width</source>
        <translation>Ширина вектора</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>ГБ/с</translation>
    </message>
    <message>
        <source>Gsteps/s</source>
        <translation>млрд шагов/с</translation>
    </message>
    <message>
        <source>Greads/s</source>
        <translation>млрд чтений/с</translation>
    </message>
    <message>
        <source>Stride in words</source>
        <translation>Шаг в словах</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Вычисления</translation>
    </message>
    <message>
        <source>Gop/s</source>
        <translation>Гоп/с</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Скорость памяти</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Передачи</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Launches per wait</source>
        <translation>Запусков на одно ожидание</translation>
    </message>
    <message>
        <source>µs each</source>
        <translation>мкс на запуск</translation>
    </message>
    <message>
        <source>Warp width</source>
        <translation>Ширина варпа</translation>
    </message>
    <message>
        <source>Divergence</source>
        <translation>Дивергенция</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Число ветвей</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>Кэши</translation>
    </message>
    <message>
        <source>Memory in use</source>
        <translation>Используемая память</translation>
    </message>
    <message>
        <source>ns per read</source>
        <translation>нс на чтение</translation>
    </message>
    <message>
        <source>Strides</source>
        <translation>Доступ с шагом</translation>
    </message>
    <message>
        <source>One address</source>
        <translation>Один адрес</translation>
    </message>
    <message>
        <source>Different addresses</source>
        <translation>Число разных адресов</translation>
    </message>
    <message>
        <source>Bank conflicts</source>
        <translation>Конфликты банков</translation>
    </message>
    <message>
        <source>Table lookup</source>
        <translation>Чтение таблицы</translation>
    </message>
    <message>
        <source>Size of the table</source>
        <translation>Размер таблицы</translation>
    </message>
    <message>
        <source>upload, pinned</source>
        <translation>на устройство, закреплённая</translation>
    </message>
    <message>
        <source>download, pinned</source>
        <translation>на хост, закреплённая</translation>
    </message>
    <message>
        <source>queued to started</source>
        <translation>от постановки до старта</translation>
    </message>
    <message>
        <source>whole launch</source>
        <translation>весь запуск</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>скорость</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>задержка</translation>
    </message>
    <message>
        <source>useful bytes</source>
        <translation>полезные байты</translation>
    </message>
    <message>
        <source>Another program is writing %1.</source>
        <translation>В %1 пишет другая программа.</translation>
    </message>
    <message>
        <source>keys/s</source>
        <translation>ключ/с</translation>
    </message>
    <message>
        <source>%1 ± %2 %</source>
        <translation>%1 ± %2 %</translation>
    </message>
    <message>
        <source>Testing and timing the cores…</source>
        <translation>Проверка и замер вариантов…</translation>
    </message>
    <message>
        <source>%1 with the %2 core, %3 left</source>
        <translation>%1, вариант %2, осталось %3</translation>
    </message>
    <message>
        <source>There are only 2**72 keys.</source>
        <translation>Ключей всего 2**72.</translation>
    </message>
    <message>
        <source>The range runs past the last key: from %1 on, the count can be at most %2.</source>
        <translation>Диапазон выходит за последний ключ: начиная с %1 число ключей не может превышать %2.</translation>
    </message>
    <message>
        <source>“%1” is not %2 hexadecimal digits.</source>
        <translation>«%1» не подходит: нужны шестнадцатеричные цифры, ровно %2.</translation>
    </message>
    <message>
        <source>An id (0:1), a type (gpu, cpu) or part of a name, with @HOST for another machine&apos;s; by default the best here</source>
        <translation>Номер (0:1), тип (gpu, cpu) или часть имени, для другого компьютера — с @HOST; по умолчанию лучшее на этом</translation>
    </message>
    <message>
        <source>“%1” is not a host, such as lab or anna@gpu.example.org. Ports and other options go into ~/.ssh/config.</source>
        <translation>«%1» — не имя узла вроде lab или anna@gpu.example.org. Порты и другие параметры задаются в ~/.ssh/config.</translation>
    </message>
    <message>
        <source>“%1” is not the path of a program.</source>
        <translation>«%1» — не путь к программе.</translation>
    </message>
    <message>
        <source>“%1” is not among the remote hosts.</source>
        <translation>«%1» нет среди удалённых узлов.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is another kind of file. It was left as it is.</source>
        <translation>Файл %1 повреждён или имеет другой тип. Он оставлен без изменений.</translation>
    </message>
    <message>
        <source>Shards finished: %1 of %2</source>
        <translation>Завершено частей: %1 из %2</translation>
    </message>
    <message>
        <source>Keys searched: %1 (stats units: %2)</source>
        <translation>Проверено ключей: %1 (единиц статистики: %2)</translation>
    </message>
    <message>
        <source>Key %1 (%2), confirmed by the host. The block decrypts to “%3”.</source>
        <translation>Ключ %1 (%2), подтверждён хостом. Блок расшифровывается как «%3».</translation>
    </message>
    <message>
        <source>The shards&apos; checkpoints, or the folder of a job array</source>
        <translation>Контрольные точки частей или папка массива заданий</translation>
    </message>
    <message>
        <source>%1 was added, but cannot be used yet. To undo: clwb remote remove %1</source>
        <translation>Узел %1 добавлен, но использовать его пока нельзя. Отмена: clwb remote remove %1</translation>
    </message>
    <message>
        <source>%1 was added. Use its best device with --device @%1, or one of these:</source>
        <translation>Узел %1 добавлен. Выберите его лучшее устройство через --device @%1 или одно из этих:</translation>
    </message>
    <message>
        <source>There is no remote host. Add one with clwb remote add HOST.</source>
        <translation>Удалённых узлов нет. Добавьте узел командой clwb remote add HOST.</translation>
    </message>
    <message>
        <source>Add another machine&apos;s devices, through ssh</source>
        <translation>Добавить устройства другого компьютера через ssh</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>Узел %1 убран из списка.</translation>
    </message>
    <message>
        <source>List the machines that were added</source>
        <translation>Перечислить добавленные компьютеры</translation>
    </message>
    <message>
        <source>--out takes the name of a folder.</source>
        <translation>Для --out нужно имя папки.</translation>
    </message>
    <message>
        <source>Submit the job array with: %1</source>
        <translation>Отправить массив заданий: %1</translation>
    </message>
    <message>
        <source>Collect the results with: %1</source>
        <translation>Собрать результаты: %1</translation>
    </message>
    <message>
        <source>Write the Slurm job array that spreads a tuning or an RC5 search over a cluster</source>
        <translation>Создать массив заданий Slurm, который распределяет подбор или поиск RC5 по кластеру</translation>
    </message>
    <message>
        <source>How many tasks</source>
        <translation>Число заданий</translation>
    </message>
    <message>
        <source>An option for sbatch, such as gres=gpu:1</source>
        <translation>Опция для sbatch, например gres=gpu:1</translation>
    </message>
    <message>
        <source>After --: tune or rc5 search, with its options</source>
        <translation>После --: tune или rc5 search со своими опциями</translation>
    </message>
    <message>
        <source>A folder of lessons; by default the bundled course</source>
        <translation>Папка с уроками; по умолчанию встроенный курс</translation>
    </message>
    <message>
        <source>On a CPU</source>
        <translation>На CPU</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>Подсказка %1 из %2</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>зачтено</translation>
    </message>
    <message>
        <source>not passed</source>
        <translation>не зачтено</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Элемент</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>У вас</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Ожидалось</translation>
    </message>
    <message>
        <source>Name the file to check, or begin with: clwb lesson start %1</source>
        <translation>Укажите файл для проверки или начните с команды: clwb lesson start %1</translation>
    </message>
    <message>
        <source>Checking: %1 of %2</source>
        <translation>Проверка: %1 из %2</translation>
    </message>
    <message>
        <source>%1 holds your answers to: %2</source>
        <translation>В %1 ваши ответы к урокам: %2</translation>
    </message>
    <message>
        <source>The lesson&apos;s id or number</source>
        <translation>Идентификатор или номер урока</translation>
    </message>
    <message>
        <source>List a course&apos;s lessons</source>
        <translation>Перечислить уроки курса</translation>
    </message>
    <message>
        <source>Print a lesson</source>
        <translation>Вывести урок</translation>
    </message>
    <message>
        <source>Check an answer</source>
        <translation>Проверить ответ</translation>
    </message>
    <message>
        <source>With the hidden cases too, if the course has them</source>
        <translation>Включая скрытые случаи, если они есть в курсе</translation>
    </message>
    <message>
        <source>Put your answers into one file for the teacher</source>
        <translation>Собрать ваши ответы в один файл для преподавателя</translation>
    </message>
    <message>
        <source>Your name or number</source>
        <translation>Ваше имя или номер</translation>
    </message>
    <message>
        <source>%1 is a small lesson that works. Change it, beginning with text.md.</source>
        <translation>%1 — небольшой работающий урок. Измените его, начав с text.md.</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>корректен</translation>
    </message>
    <message>
        <source>not valid</source>
        <translation>некорректен</translation>
    </message>
    <message>
        <source>%1: the solution reaches %L2, the goal is %L3</source>
        <translation>%1: решение достигает %L2, цель — %L3</translation>
    </message>
    <message>
        <source>%1 is the students&apos; copy. Files left out: %2.</source>
        <translation>%1 — копия для студентов. Исключено файлов: %2.</translation>
    </message>
    <message>
        <source>%1 is your own copy, with the solutions.</source>
        <translation>%1 — ваша собственная копия, с решениями.</translation>
    </message>
    <message>
        <source>Answers graded: %1 of %2</source>
        <translation>Оценено ответов: %1 из %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>Записано: %1</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Новая или пустая папка</translation>
    </message>
    <message>
        <source>Only this lesson; may be repeated</source>
        <translation>Только этот урок; можно повторять</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>Создать урок</translation>
    </message>
    <message>
        <source>The name of its folder</source>
        <translation>Имя его папки</translation>
    </message>
    <message>
        <source>Test that a course&apos;s solutions pass, and its starters and wrong answers fail</source>
        <translation>Проверить, что решения курса проходят, а заготовки и неверные ответы — нет</translation>
    </message>
    <message>
        <source>Only the texts, pictures and translations; nothing is run</source>
        <translation>Только тексты, рисунки и переводы; ничего не выполняется</translation>
    </message>
    <message>
        <source>Copy a whole course, to change it</source>
        <translation>Скопировать курс целиком, чтобы изменить его</translation>
    </message>
    <message>
        <source>Copy it without solutions and hidden cases</source>
        <translation>Скопировать его без решений и скрытых случаев</translation>
    </message>
    <message>
        <source>Answers to check at once; by default one for each core, up to 8</source>
        <translation>Сколько ответов проверять одновременно; по умолчанию по одному на ядро CPU, но не больше 8</translation>
    </message>
    <message>
        <source>The doctor examines the machine that it runs on. Use: ssh %1 clwb doctor</source>
        <translation>Доктор обследует компьютер, на котором запущен. Используйте: ssh %1 clwb doctor</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Группа %1</translation>
    </message>
    <message>
        <source>No recorded work-item touches this element.</source>
        <translation>К этой ячейке не обращается ни один записанный рабочий элемент.</translation>
    </message>
    <message>
        <source>--host takes c or cpp.</source>
        <translation>Для --host допустимы c и cpp.</translation>
    </message>
    <message>
        <source>--host lists the calls of an experiment. It neither makes nor reads a recording.</source>
        <translation>--host перечисляет вызовы эксперимента. Запись при этом не создаётся и не читается.</translation>
    </message>
    <message>
        <source>%1 is already recorded, so its launch cannot be changed.</source>
        <translation>%1 — уже готовая запись, поэтому её запуск нельзя изменить.</translation>
    </message>
    <message>
        <source>Recording…</source>
        <translation>Идёт запись…</translation>
    </message>
    <message>
        <source>A kernel (.cl), an experiment (.clwb) or a recording (.accesses)</source>
        <translation>Ядро (.cl), эксперимент (.clwb) или запись (.accesses)</translation>
    </message>
    <message>
        <source>How many work-groups of each launch to record</source>
        <translation>Сколько рабочих групп каждого запуска записать</translation>
    </message>
    <message>
        <source>List every step, and with --json every access</source>
        <translation>Перечислить все шаги, а с --json — все обращения</translation>
    </message>
    <message>
        <source>List who wrote and read this element</source>
        <translation>Перечислить, кто записывал и читал эту ячейку</translation>
    </message>
    <message>
        <source>Save the recording, as NAME.accesses</source>
        <translation>Сохранить запись как NAME.accesses</translation>
    </message>
    <message>
        <source>Leave the kernel&apos;s text out of the saved recording</source>
        <translation>Не включать текст ядра в сохраняемую запись</translation>
    </message>
    <message>
        <source>Record nothing, and list the experiment&apos;s host calls</source>
        <translation>Ничего не записывать, а перечислить вызовы хоста в эксперименте</translation>
    </message>
    <message>
        <source>Record which work-item touches which element, and model what that costs</source>
        <translation>Записать, какой рабочий элемент к какой ячейке обращается, и оценить затраты по модели</translation>
    </message>
    <message>
        <source>Two of the streams would both be saved as %1.</source>
        <translation>Два потока были бы сохранены под одним именем %1.</translation>
    </message>
    <message>
        <source>Give a stream, and then the file for its speech.</source>
        <translation>Укажите поток, а затем файл для его речи.</translation>
    </message>
    <message>
        <source>A stream and the WAV file for its speech, or several streams and a folder. - is a pipe of bits, or of raw 16-bit mono samples at 16 kHz</source>
        <translation>Поток и файл WAV для его речи либо несколько потоков и папка. Знак - означает канал с битами или с 16-битными монофоническими отсчётами 16 кГц без заголовка</translation>
    </message>
    <message>
        <source>Time each step from decoding on the host to decoding many streams on the device</source>
        <translation>Замерить каждую ступень: от декодирования на хосте до декодирования многих потоков на устройстве</translation>
    </message>
    <message>
        <source>A stream; by default the bundled clip&apos;s</source>
        <translation>Поток; по умолчанию из встроенной записи</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Опции</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Использование</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Аргументы</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ОБЯЗАТЕЛЬНО</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Вывести эту справку</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Вывести версию</translation>
    </message>
    <message>
        <source>The language of messages: en, system, or the model-translated ja or ru</source>
        <translation>Язык сообщений: en, system либо ja или ru (перевод выполнен моделью)</translation>
    </message>
    <message>
        <source>Use every device, also those of the remote hosts</source>
        <translation>Использовать все устройства, в том числе на удалённых узлах</translation>
    </message>
    <message>
        <source>Give the number of keys once: with --count, or in a packet such as --start CA:5B2D7A1C:00000000:64*2^32.</source>
        <translation>Укажите число ключей один раз: через --count или в пакете, например --start CA:5B2D7A1C:00000000:64*2^32.</translation>
    </message>
    <message>
        <source>Together: %1 by the host&apos;s clock, with self-tested cores</source>
        <translation>Вместе: %1 по часам хоста; варианты ядра прошли самопроверку</translation>
    </message>
    <message>
        <source>%1 by the host&apos;s clock, with the self-tested %2 core</source>
        <translation>%1 по часам хоста; вариант %2 прошёл самопроверку</translation>
    </message>
    <message>
        <source>Fastest: %1, in groups of %2, at %3. Rates are medians of launches, by the host&apos;s clock.</source>
        <translation>Быстрее всех: %1, в группах по %2, скорость %3. Скорости — медианы по запускам, по часам хоста.</translation>
    </message>
    <message>
        <source>The first key, also as C9:0C0353C0:D4E1FE85, or a packet: CA:5B2D7A1C:00000000:64*2^32</source>
        <translation>Первый ключ, можно в виде C9:0C0353C0:D4E1FE85, или пакет: CA:5B2D7A1C:00000000:64*2^32</translation>
    </message>
    <message>
        <source>How many keys, such as 1000000, 2**40 or 3units</source>
        <translation>Число ключей, например 1000000, 2**40 или 3units</translation>
    </message>
    <message>
        <source>A core that rc5 bench lists; by default the fastest</source>
        <translation>Вариант ядра из списка rc5 bench; по умолчанию самый быстрый</translation>
    </message>
    <message>
        <source>Only part I, counted from 1, of N equal parts</source>
        <translation>Только часть I (считая с 1) из N равных частей</translation>
    </message>
    <message>
        <source>Against %1:</source>
        <translation>В сравнении с %1:</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Папки %1 нет.</translation>
    </message>
    <message>
        <source>Give either a program, as in clwb profile -- PROGRAM ARGS..., or --open FOLDER.</source>
        <translation>Укажите либо программу, как в clwb profile -- PROGRAM ARGS..., либо --open FOLDER.</translation>
    </message>
    <message>
        <source>Cannot make a temporary folder: %1</source>
        <translation>Не удаётся создать временную папку: %1</translation>
    </message>
    <message>
        <source>Record any OpenCL program, find its faults, and capture its kernels: clwb profile -- PROGRAM ARGS...</source>
        <translation>Записать любую программу на OpenCL, найти её ошибки и сделать снимки её ядер: clwb profile -- PROGRAM ARGS...</translation>
    </message>
    <message>
        <source>The program to run, after --</source>
        <translation>Запускаемая программа, после --</translation>
    </message>
    <message>
        <source>Its arguments</source>
        <translation>Её аргументы</translation>
    </message>
    <message>
        <source>Keep the recording and the experiments here</source>
        <translation>Сохранить запись и эксперименты здесь</translation>
    </message>
    <message>
        <source>Save the timeline for Perfetto</source>
        <translation>Сохранить хронологию для Perfetto</translation>
    </message>
    <message>
        <source>Save every call, with its arguments and result, as CSV</source>
        <translation>Сохранить все вызовы с аргументами и результатами в CSV</translation>
    </message>
    <message>
        <source>Join the results of a search&apos;s shards, and name those that are missing</source>
        <translation>Объединить результаты частей поиска и назвать недостающие</translation>
    </message>
    <message>
        <source>What each shard saved with --out, or the folder of a job array</source>
        <translation>То, что каждая часть сохранила через --out, или папка массива заданий</translation>
    </message>
    <message>
        <source>--shard takes I/N, as in 2/8, and not “%1”.</source>
        <translation>Для --shard нужно I/N, например 2/8, а не «%1».</translation>
    </message>
    <message>
        <source>Name a kernel, an experiment or a T1 problem, or recorded results with --replay.</source>
        <translation>Укажите ядро, эксперимент или задачу T1 либо записанные результаты через --replay.</translation>
    </message>
    <message>
        <source>The constraints allow %L1 of %L2 combinations.</source>
        <translation>Ограничения допускают сочетаний: %L1 из %L2.</translation>
    </message>
    <message>
        <source>Measuring the finalists again</source>
        <translation>Повторный замер финалистов</translation>
    </message>
    <message>
        <source>Tried %1; none is correct so far</source>
        <translation>Попыток: %1; верных пока нет</translation>
    </message>
    <message>
        <source>Tuning %1 over %2</source>
        <translation>Подбор %1 среди значений %2</translation>
    </message>
    <message>
        <source>--save takes a name that ends in .clwb, outside the bundled files.</source>
        <translation>Для --save нужно имя, оканчивающееся на .clwb, вне встроенных файлов.</translation>
    </message>
    <message>
        <source>Saved the experiment with the best values as %1</source>
        <translation>Эксперимент с лучшими значениями сохранён как %1</translation>
    </message>
    <message>
        <source>A kernel (.cl), an experiment (.clwb) or a T1 problem (.json)</source>
        <translation>Ядро (.cl), эксперимент (.clwb) или задача T1 (.json)</translation>
    </message>
    <message>
        <source>A buffer to check; by default the results</source>
        <translation>Проверяемый буфер; по умолчанию результаты</translation>
    </message>
    <message>
        <source>Search only part I of N, counted from 1</source>
        <translation>Искать только в части I из N, считая с 1</translation>
    </message>
    <message>
        <source>How many candidates are built at once</source>
        <translation>Сколько кандидатов собирать одновременно</translation>
    </message>
    <message>
        <source>Where results are kept for resuming; by default in the data folder</source>
        <translation>Где хранить результаты для продолжения; по умолчанию в папке данных</translation>
    </message>
    <message>
        <source>Forget earlier results of this problem</source>
        <translation>Забыть прежние результаты этой задачи</translation>
    </message>
    <message>
        <source>Search recorded results, and run nothing</source>
        <translation>Искать по записанным результатам, ничего не выполняя</translation>
    </message>
    <message>
        <source>Only count the combinations that the constraints allow</source>
        <translation>Только подсчитать сочетания, допускаемые ограничениями</translation>
    </message>
    <message>
        <source>Save the experiment with the best values, remembered for this device</source>
        <translation>Сохранить эксперимент с лучшими значениями, запомнив их для этого устройства</translation>
    </message>
    <message>
        <source>Find the fastest correct values of --param NAME=V,V,...</source>
        <translation>Найти самые быстрые верные значения --param NAME=V,V,...</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>%1, first with %2. %3</source>
        <translation>%1, впервые при %2. %3</translation>
    </message>
    <message>
        <source>Save all results as T4 JSON; compressed if the name ends in .gz</source>
        <translation>Сохранить все результаты в JSON формата T4; со сжатием, если имя оканчивается на .gz</translation>
    </message>
    <message>
        <source>Save the best values as a C header</source>
        <translation>Сохранить лучшие значения как заголовочный файл C</translation>
    </message>
    <message>
        <source>As options: %1</source>
        <translation>В виде опций: %1</translation>
    </message>
    <message>
        <source>Saved the results as %1</source>
        <translation>Результаты сохранены как %1</translation>
    </message>
    <message>
        <source>Saved the best values as %1</source>
        <translation>Лучшие значения сохранены как %1</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (перевод выполнен моделью)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>Likely cause:</source>
        <translation>Вероятная причина:</translation>
    </message>
    <message>
        <source>Line %1:</source>
        <translation>Строка %1:</translation>
    </message>
    <message>
        <source>The language of the window: en, system, or the model-translated ja or ru</source>
        <translation>Язык окна: en, system либо ja или ru (перевод выполнен моделью)</translation>
    </message>
    <message>
        <source>Time (recorded)</source>
        <translation>Время (из записи)</translation>
    </message>
    <message>
        <source>Time (events)</source>
        <translation>Время (события)</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Leave out %1: the job array gives each task its own.</source>
        <translation>Уберите %1: массив заданий сам задаёт эту опцию каждому заданию.</translation>
    </message>
    <message>
        <source>Leave out %1: each task would overwrite it with its own best.</source>
        <translation>Уберите %1: каждое задание перезаписывало бы файл своим лучшим результатом.</translation>
    </message>
    <message>
        <source>“%1” cannot be given to sbatch. Write NAME=VALUE, as in gres=gpu:1, without quotes or backslashes.</source>
        <translation>«%1» нельзя передать в sbatch. Пишите NAME=VALUE, например gres=gpu:1, без кавычек и обратных косых черт.</translation>
    </message>
    <message>
        <source>%1 holds the results of another job. Choose another folder.</source>
        <translation>В %1 результаты другого задания. Выберите другую папку.</translation>
    </message>
    <message>
        <source>There is no shard-*.json in %1. If the job has run, its logs say why.</source>
        <translation>В %1 нет файлов shard-*.json. Если задание выполнялось, причина указана в его журналах.</translation>
    </message>
    <message>
        <source>%1 and %2 are not shards of one search.</source>
        <translation>%1 и %2 — не части одного поиска.</translation>
    </message>
    <message>
        <source>%1 is among the files that come with CL Workbench. Choose another folder.</source>
        <translation>%1 относится к файлам из поставки CL Workbench. Выберите другую папку.</translation>
    </message>
    <message>
        <source>%1 exists already and is not empty. Choose another name.</source>
        <translation>Папка %1 уже существует и не пуста. Выберите другое имя.</translation>
    </message>
    <message>
        <source>the lesson “%1” has no folder, or is listed twice</source>
        <translation>у урока «%1» нет папки, или он указан дважды</translation>
    </message>
    <message>
        <source>“%1” cannot be an id. Use up to 64 letters, digits, - and _.</source>
        <translation>«%1» не может быть идентификатором. Допустимо до 64 букв, цифр и знаков - и _.</translation>
    </message>
    <message>
        <source>%1 is one lesson. A course is the folder above it.</source>
        <translation>%1 — это один урок. Курс — папка уровнем выше.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>Другие уроки</translation>
    </message>
    <message>
        <source>There is no lesson “%1”. There are: %2.</source>
        <translation>Урока «%1» нет. Есть такие: %2.</translation>
    </message>
    <message>
        <source>Grades: %1</source>
        <translation>Оценки: %1</translation>
    </message>
    <message>
        <source>Seed of the inputs</source>
        <translation>Зерно генератора входных данных</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Вес</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>Сдано</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Зачтено</translation>
    </message>
    <message>
        <source>%1 has no files named %2.</source>
        <translation>В %1 нет файлов вида %2.</translation>
    </message>
    <message>
        <source>It was made for the course “%1”.</source>
        <translation>Работа выполнена для курса «%1».</translation>
    </message>
    <message>
        <source>The course has no lesson “%1”.</source>
        <translation>В курсе нет урока «%1».</translation>
    </message>
    <message>
        <source>Several files have this student&apos;s id.</source>
        <translation>Идентификатор этого студента указан в нескольких файлах.</translation>
    </message>
    <message>
        <source>A hand-in needs the student&apos;s id, of up to %1 characters.</source>
        <translation>Для сдачи нужен идентификатор студента (символов: не больше %1).</translation>
    </message>
    <message>
        <source>There is nothing to hand in: no answer differs from its starter.</source>
        <translation>Сдавать нечего: ни один ответ не отличается от заготовки.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>Не удаётся запустить %1: %2</translation>
    </message>
    <message>
        <source>the experiment has no parameter %1</source>
        <translation>у эксперимента нет параметра %1</translation>
    </message>
    <message>
        <source>cases are missing, as in: cases = [{ N = 1 }, { N = 1000 }]</source>
        <translation>не заданы случаи, например: cases = [{ N = 1 }, { N = 1000 }]</translation>
    </message>
    <message>
        <source>a goal needs a measure and a ratio</source>
        <translation>для цели нужны measure и ratio</translation>
    </message>
    <message>
        <source>the experiment&apos;s own sizes</source>
        <translation>«размеры из эксперимента»</translation>
    </message>
    <message>
        <source>%1: a lesson&apos;s [reference] needs a source of its own with a kernel or steps, and no files, since the inputs are new in each check.</source>
        <translation>%1: разделу [reference] урока нужен собственный исходный код с ядром или шагами, а файлы недопустимы, так как входные данные при каждой проверке новые.</translation>
    </message>
    <message>
        <source>%1 must begin with a title, as in “# My lesson”.</source>
        <translation>Файл %1 должен начинаться с заголовка, например «# Мой урок».</translation>
    </message>
    <message>
        <source>%1 has the part “%2” twice.</source>
        <translation>В %1 раздел «%2» встречается дважды.</translation>
    </message>
    <message>
        <source>it is not installed</source>
        <translation>не установлен</translation>
    </message>
    <message>
        <source>the file must begin with “format = %1”</source>
        <translation>файл должен начинаться с «format = %1»</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”. It takes: %3</source>
        <translation>%1 не может иметь значение «%2». Допустимы: %3</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>atomic</source>
        <translation>атомарно</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>барьер</translation>
    </message>
    <message>
        <source>image</source>
        <translation>изображение</translation>
    </message>
    <message>
        <source>%1 (row %2, column %3)</source>
        <translation>%1 (строка %2, столбец %3)</translation>
    </message>
    <message>
        <source>%1 is not a recording of accesses.</source>
        <translation>%1 — не запись обращений.</translation>
    </message>
    <message>
        <source>The recording %1 is damaged or cut off. Record it again.</source>
        <translation>Запись %1 повреждена или обрезана. Сделайте её заново.</translation>
    </message>
    <message>
        <source>Copy the results back, and wait for all that is in the queue.</source>
        <translation>Копируем результаты обратно и ждём всё, что есть в очереди.</translation>
    </message>
    <message>
        <source>Runs the experiment once, and returns the kernels&apos; time in nanoseconds.</source>
        <translation>Выполняет эксперимент один раз и возвращает время ядер в наносекундах.</translation>
    </message>
    <message>
        <source>Each call also gives an error code, which a real program must check.</source>
        <translation>Каждый вызов даёт ещё и код ошибки, который настоящая программа должна проверять.</translation>
    </message>
    <message>
        <source>A call that fails throws cl::Error, and objects release themselves.</source>
        <translation>При ошибке вызов бросает cl::Error, а объекты освобождаются сами.</translation>
    </message>
    <message>
        <source>The driver compiles the kernels for this device.</source>
        <translation>Драйвер компилирует ядра для этого устройства.</translation>
    </message>
    <message>
        <source>The events hold the device&apos;s own times.</source>
        <translation>В событиях хранится время по часам самого устройства.</translation>
    </message>
    <message>
        <source>A model, not a measurement: warps of %1, transactions of %2 bytes, %3 banks of %4 bytes, no cache.</source>
        <translation>Модель, а не измерение: варпы по %1, транзакции по %2 Б, банки: %3 по %4 Б, без кэша.</translation>
    </message>
    <message>
        <source>The first steps of each group</source>
        <translation>Первые шаги каждой группы</translation>
    </message>
    <message>
        <source>Scaled up to the whole run</source>
        <translation>В пересчёте на весь прогон</translation>
    </message>
    <message>
        <source>%1. Transactions: %L2 (at best %L3). Bank conflicts: %L4.</source>
        <translation>%1. Транзакций: %L2 (минимум %L3). Конфликтов банков: %L4.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Доступ</translation>
    </message>
    <message>
        <source>Per request</source>
        <translation>На запрос</translation>
    </message>
    <message>
        <source>At best</source>
        <translation>Мин.</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Запросов</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Актив.</translation>
    </message>
    <message>
        <source>%1 transactions</source>
        <translation>%1 транз.</translation>
    </message>
    <message>
        <source>%1 addresses</source>
        <translation>%1 адреса</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1 прохода</translation>
    </message>
    <message>
        <source>The experiment launches no kernel.</source>
        <translation>Эксперимент не запускает ни одного ядра.</translation>
    </message>
    <message>
        <source>No launch has a work-group with the number %1.</source>
        <translation>Ни в одном запуске нет рабочей группы с номером %1.</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>Раб. элемент</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Barriers passed</source>
        <translation>Пройдено барьеров</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>whole group</source>
        <translation>вся группа</translation>
    </message>
    <message>
        <source>Line %1 reads %2.</source>
        <translation>Строка %1 читает %2.</translation>
    </message>
    <message>
        <source>Line %1 writes %2.</source>
        <translation>Строка %1 пишет в %2.</translation>
    </message>
    <message>
        <source>Line %1 changes %2 atomically.</source>
        <translation>Строка %1 атомарно меняет %2.</translation>
    </message>
    <message>
        <source>Line %1 is a barrier.</source>
        <translation>Строка %1 — барьер.</translation>
    </message>
    <message>
        <source>This is an asynchronous copy by the whole group.</source>
        <translation>Это асинхронное копирование силами всей группы.</translation>
    </message>
    <message>
        <source>Work-items taking part: %1 of %2.</source>
        <translation>Участвует рабочих элементов: %1 из %2.</translation>
    </message>
    <message>
        <source>%1. %2: %3 in groups of %4</source>
        <translation>%1. %2: %3 в группах по %4</translation>
    </message>
    <message>
        <source>There is no translation into “%1”. The languages are: %2.</source>
        <translation>Перевода на «%1» нет. Есть языки: %2.</translation>
    </message>
    <message>
        <source>The data folder “%1” is not the full path of a folder that you can write to. %2 is used instead.</source>
        <translation>Папка данных «%1» — не полный путь к папке, доступной вам для записи. Вместо неё используется %2.</translation>
    </message>
    <message>
        <source>%1 is not a journal of OpenCL calls.</source>
        <translation>%1 — не журнал вызовов OpenCL.</translation>
    </message>
    <message>
        <source>Name the program to run.</source>
        <translation>Укажите запускаемую программу.</translation>
    </message>
    <message>
        <source>There is no folder %1 to run the program in.</source>
        <translation>Нет папки %1, в которой нужно запустить программу.</translation>
    </message>
    <message>
        <source>%1 is not on the PATH. For the file of that name here, write ./%1.</source>
        <translation>%1 нет в PATH. Для файла с таким именем в текущей папке пишите ./%1.</translation>
    </message>
    <message>
        <source>%1 is not on the PATH.</source>
        <translation>%1 нет в PATH.</translation>
    </message>
    <message>
        <source>There is no program %1.</source>
        <translation>Программы %1 нет.</translation>
    </message>
    <message>
        <source>%1 is not executable. For a script, name its interpreter first.</source>
        <translation>Файл %1 не исполняемый. Для скрипта сначала укажите интерпретатор.</translation>
    </message>
    <message>
        <source>%1 is missing. Build or install CL Workbench again.</source>
        <translation>Нет файла %1. Пересоберите или переустановите CL Workbench.</translation>
    </message>
    <message>
        <source>OpenCL cannot load a layer from %1, as the path has a colon.</source>
        <translation>OpenCL не может загрузить слой из %1: в пути есть двоеточие.</translation>
    </message>
    <message>
        <source>“%1” is not a launch. Write KERNEL, or KERNEL:NUMBER with a number from 1.</source>
        <translation>«%1» не задаёт запуск. Пишите KERNEL или KERNEL:NUMBER с номером от 1.</translation>
    </message>
    <message>
        <source>%1 does not describe a recording.</source>
        <translation>%1 — не описание записи.</translation>
    </message>
    <message>
        <source>%1 holds no recording. Make one with clwb profile --out FOLDER.</source>
        <translation>В %1 нет записи. Сделайте её командой clwb profile --out FOLDER.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>авто</translation>
    </message>
    <message>
        <source>stopped after %1</source>
        <translation>остановлена через %1</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1 через %2</translation>
    </message>
    <message>
        <source>exit status %1 after %2</source>
        <translation>код выхода %1 через %2</translation>
    </message>
    <message>
        <source>calls: %1</source>
        <translation>вызовов: %1</translation>
    </message>
    <message>
        <source>launches: %1, taking %2 by events</source>
        <translation>запусков: %1, всего %2 по событиям</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Доля</translation>
    </message>
    <message>
        <source>Slowest launch</source>
        <translation>Самый долгий</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Глоб.</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Лок.</translation>
    </message>
    <message>
        <source>no times</source>
        <translation>нет замеров</translation>
    </message>
    <message>
        <source>%1 %</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>no. %1: %2</source>
        <translation>№ %1: %2</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Вызов</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Вызовы</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>С ошибкой</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Поток</translation>
    </message>
    <message>
        <source>never returned</source>
        <translation>не вернулся</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Ядра</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Сборки</translation>
    </message>
    <message>
        <source>(a binary)</source>
        <translation>(двоичный код)</translation>
    </message>
    <message>
        <source>Options: %1</source>
        <translation>Опции: %1</translation>
    </message>
    <message>
        <source>The program was made from a binary, so its source is not known.</source>
        <translation>Программа создана из двоичного кода, поэтому её исходный код неизвестен.</translation>
    </message>
    <message>
        <source>%1, the system&apos;s</source>
        <translation>%1, системный</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Раньше</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>One launch</source>
        <translation>Один запуск</translation>
    </message>
    <message>
        <source>The whole run (host clock)</source>
        <translation>Весь прогон (часы хоста)</translation>
    </message>
    <message>
        <source>Builds (host clock)</source>
        <translation>Сборки (часы хоста)</translation>
    </message>
    <message>
        <source>All kernels (events)</source>
        <translation>Все ядра (события)</translation>
    </message>
    <message>
        <source>%1, launches: %2</source>
        <translation>%1, запусков: %2</translation>
    </message>
    <message>
        <source>Name the files of the shards.</source>
        <translation>Укажите файлы частей.</translation>
    </message>
    <message>
        <source>%1 and %2 come from different searches: their sources, inputs or parameters differ.</source>
        <translation>%1 и %2 относятся к разным поискам: у них различаются исходный код, входные данные или параметры.</translation>
    </message>
    <message>
        <source>%1 is one of %2 shards, and %3 one of %4.</source>
        <translation>Число частей различается: у %1 их %2, а у %3 — %4.</translation>
    </message>
    <message>
        <source>%1 was measured on %2, and %3 on %4, so their times cannot be compared.</source>
        <translation>%1 замерялся на %2, а %3 — на %4, поэтому их время нельзя сравнивать.</translation>
    </message>
    <message>
        <source>The kernel writes no buffer, so its candidates cannot be checked.</source>
        <translation>Ядро не пишет ни в один буфер, поэтому кандидатов нельзя проверить.</translation>
    </message>
    <message>
        <source>A parameter has at most %L1 values.</source>
        <translation>Число значений параметра не может превышать %L1.</translation>
    </message>
    <message>
        <source>range() takes up to three numbers, and a step that is not zero.</source>
        <translation>range() принимает до трёх чисел, и шаг не может быть нулевым.</translation>
    </message>
    <message>
        <source>The search is not finished.</source>
        <translation>Поиск не завершён.</translation>
    </message>
    <message>
        <source>Every candidate was tried.</source>
        <translation>Испробованы все кандидаты.</translation>
    </message>
    <message>
        <source>The search had stopped making progress.</source>
        <translation>Поиск перестал давать улучшения.</translation>
    </message>
    <message>
        <source>%1: %L2</source>
        <translation>%1: %L2</translation>
    </message>
    <message>
        <source>Tried %L1 (%2).</source>
        <translation>Попыток: %L1 (%2).</translation>
    </message>
    <message>
        <source>Best so far: %1</source>
        <translation>Пока лучшее: %1</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Лучшее: %1</translation>
    </message>
    <message>
        <source>%1, correct, as recorded.</source>
        <translation>%1, верно, согласно записи.</translation>
    </message>
    <message>
        <source>%1 by events, with the same results as the first values.</source>
        <translation>%1 по событиям, результаты те же, что при первых значениях.</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>наравне</translation>
    </message>
    <message>
        <source>A tie with %1 (%2).</source>
        <translation>Наравне с %1 (%2).</translation>
    </message>
    <message>
        <source>Ruled out by the device&apos;s limits, without a build: %L1.</source>
        <translation>Отсеяно без сборки по ограничениям устройства: %L1.</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>победитель</translation>
    </message>
    <message>
        <source>finalist</source>
        <translation>финалист</translation>
    </message>
    <message>
        <source>There is nothing to tune. Give a parameter a list of values.</source>
        <translation>Подбирать нечего. Задайте параметру список значений.</translation>
    </message>
    <message>
        <source>No combination of the values meets the constraints. %1</source>
        <translation>Ни одно сочетание значений не отвечает ограничениям. %1</translation>
    </message>
    <message>
        <source>There are no results to replay.</source>
        <translation>Нет результатов для воспроизведения.</translation>
    </message>
    <message>
        <source>It has no “TuningParameters” in a “ConfigurationSpace”, so it is not a T1 file.</source>
        <translation>В нём нет «TuningParameters» внутри «ConfigurationSpace», так что это не файл T1.</translation>
    </message>
    <message>
        <source>Its “KernelSpecification” has neither a “ProblemSize” nor a “GlobalSize”.</source>
        <translation>В его «KernelSpecification» нет ни «ProblemSize», ни «GlobalSize».</translation>
    </message>
    <message>
        <source>The kernel of %1 is in the language “%2”, and only OpenCL can be run.</source>
        <translation>Ядро из %1 написано на языке «%2», а выполнять можно только OpenCL.</translation>
    </message>
    <message>
        <source>It has no “Size”.</source>
        <translation>Не задано поле «Size».</translation>
    </message>
    <message>
        <source>The FillType “%1” is not supported. Use Constant, Random or BinaryRaw.</source>
        <translation>FillType «%1» не поддерживается. Используйте Constant, Random или BinaryRaw.</translation>
    </message>
    <message>
        <source>The kernel %1 takes %2 arguments, and the file lists %3.</source>
        <translation>Аргументов у ядра %1: %2, а в файле перечислено %3.</translation>
    </message>
    <message>
        <source>A budget is a TuningDuration, ConfigurationCount or ConfigurationFraction above zero.</source>
        <translation>Бюджет — это TuningDuration, ConfigurationCount или ConfigurationFraction больше нуля.</translation>
    </message>
    <message>
        <source>“%1” is not a unit of time.</source>
        <translation>«%1» — не единица времени.</translation>
    </message>
    <message>
        <source>It has no “configuration”.</source>
        <translation>Не задано поле «configuration».</translation>
    </message>
    <message>
        <source>There is no shard %1 of %2.</source>
        <translation>Части %1 из %2 не существует.</translation>
    </message>
    <message>
        <source>It has no list of “results”, so it is not a T4 file.</source>
        <translation>В нём нет списка «results», так что это не файл T4.</translation>
    </message>
    <message>
        <source>Result %1</source>
        <translation>Результат %1</translation>
    </message>
    <message>
        <source>Its parameters are not those of the first result.</source>
        <translation>Его параметры не те же, что у первого результата.</translation>
    </message>
    <message>
        <source>A workload launches its kernels itself, so the tuner cannot check them.</source>
        <translation>Прикладная задача сама запускает свои ядра, поэтому при подборе их нельзя проверить.</translation>
    </message>
    <message>
        <source>%1 has an empty value.</source>
        <translation>У %1 есть пустое значение.</translation>
    </message>
    <message>
        <source>The flag %1 is off (0) or on (1), not “%2”.</source>
        <translation>Флаг %1 может быть выключен (0) или включён (1), но не «%2».</translation>
    </message>
    <message>
        <source>@memory takes %1, not “%2”.</source>
        <translation>Для @memory допустимы %1, но не «%2».</translation>
    </message>
    <message>
        <source>At most %1 parameters can be tuned at once.</source>
        <translation>Число одновременно подбираемых параметров не может превышать %1.</translation>
    </message>
    <message>
        <source>A kernel can be tuned for at most %1 sizes at once.</source>
        <translation>Число размеров, для которых одновременно идёт подбор, не может превышать %1.</translation>
    </message>
    <message>
        <source>A size is written as N=512 or N=512, M=64, and not as “%1”.</source>
        <translation>Размер записывают как N=512 или N=512, M=64, а не как «%1».</translation>
    </message>
    <message>
        <source>%1 is tuned, so it cannot also set the problem&apos;s size.</source>
        <translation>Параметр %1 подбирается, поэтому не может задавать ещё и размер задачи.</translation>
    </message>
    <message>
        <source>Tuned by CL Workbench for %1</source>
        <translation>Подобрано в CL Workbench для %1</translation>
    </message>
    <message>
        <source>Build with %1</source>
        <translation>Собирайте с %1</translation>
    </message>
    <message>
        <source>%L1 streams are more than the limit of %L2.</source>
        <translation>Число потоков (%L1) превышает предел %L2.</translation>
    </message>
    <message>
        <source>%1 has no shared virtual memory.</source>
        <translation>У %1 нет общей виртуальной памяти.</translation>
    </message>
    <message>
        <source>%1 · %2 times real time (%L3 s of speech in %4 by the host&apos;s clock, one run)</source>
        <translation>%1 · %2× реального времени (%L3 с речи за %4 по часам хоста, один прогон)</translation>
    </message>
    <message>
        <source>copying</source>
        <translation>копирование</translation>
    </message>
    <message>
        <source>launching</source>
        <translation>запуски</translation>
    </message>
    <message>
        <source>computing</source>
        <translation>вычисления</translation>
    </message>
    <message>
        <source>on the host</source>
        <translation>на хосте</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>%1 times real time</source>
        <translation>%1× реального времени</translation>
    </message>
    <message>
        <source>the reference</source>
        <translation>эталон</translation>
    </message>
    <message>
        <source>%L1 s excerpt</source>
        <translation>отрывок %L1 с</translation>
    </message>
    <message>
        <source>A round trip takes %1 here. With one for each sample, no kernel could be faster than %2 times real time.</source>
        <translation>Обмен с хостом здесь занимает %1. При одном обмене на отсчёт никакое ядро не даст скорость выше %2× реального времени.</translation>
    </message>
    <message>
        <source>With the loop inside the kernel it is %1 times as fast as step 2, and many streams together are %2 times as fast as one.</source>
        <translation>Цикл внутри ядра даёт ускорение %1× относительно ступени 2, а много потоков вместе — %2× относительно одного.</translation>
    </message>
    <message>
        <source>This device has no shared virtual memory, so that part of step 3 is left out.</source>
        <translation>У этого устройства нет общей виртуальной памяти, поэтому эта часть ступени 3 пропущена.</translation>
    </message>
    <message>
        <source>Cannot keep the sound in %1: %2</source>
        <translation>Не удаётся сохранить звук в %1: %2</translation>
    </message>
    <message>
        <source>Its key %1 does not solve its search.</source>
        <translation>Указанный в нём ключ %1 не решает его задачу.</translation>
    </message>
    <message>
        <source>“%1” is not a shard I/N, with I from 1 to N and N up to %2.</source>
        <translation>«%1» не задаёт часть I/N, где I от 1 до N, а N не больше %2.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Файла %1 нет.</translation>
    </message>
    <message>
        <source>%1 is not the checkpoint of an RC5 search.</source>
        <translation>%1 — не контрольная точка поиска RC5.</translation>
    </message>
    <message>
        <source>“%1” is not a count of keys, such as 1000000, 0x100, 2**32 or 3 units.</source>
        <translation>«%1» — не число ключей вроде 1000000, 0x100, 2**32 или 3 units.</translation>
    </message>
    <message>
        <source>%1 is the checkpoint of another search or shard. Choose another file.</source>
        <translation>%1 — контрольная точка другого поиска или другой части. Выберите другой файл.</translation>
    </message>
    <message>
        <source>%1: %2 % of the keys, at %3 with the %4 core</source>
        <translation>%1: %2 % ключей, скорость %3, вариант %4</translation>
    </message>
    <message>
        <source>The heading of the times, which may name their unit, is not UTF-8. Save it as UTF-8.</source>
        <translation>Заголовок столбца времени, где может быть указана единица, записан не в UTF-8. Сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>Remove a machine that was added</source>
        <translation>Удалить добавленный компьютер</translation>
    </message>
    <message>
        <source>Work through the course, or teach with it</source>
        <translation>Пройти курс или преподавать по нему</translation>
    </message>
    <message>
        <source>Encode and decode speech</source>
        <translation>Закодировать и декодировать речь</translation>
    </message>
    <message>
        <source>Search for RC5-72 keys, and time the cores</source>
        <translation>Искать ключи RC5-72 и замерить скорость вариантов ядра</translation>
    </message>
    <message>
        <source>Use other machines&apos; devices</source>
        <translation>Использовать устройства других компьютеров</translation>
    </message>
    <message>
        <source>it exists only for Linux</source>
        <translation>он существует только для Linux</translation>
    </message>
    <message>
        <source>Cannot create a file in %1. The disk may be full.</source>
        <translation>Не удаётся создать файл в %1. Возможно, диск заполнен.</translation>
    </message>
    <message>
        <source>As for clBuildProgram, such as: -DTILE=16 -cl-mad-enable</source>
        <translation>Как для clBuildProgram, например: -DTILE=16 -cl-mad-enable</translation>
    </message>
    <message>
        <source>What one run reads and writes in global memory, such as: 12 * N</source>
        <translation>Сколько один прогон читает и записывает в глобальной памяти, например: 12 * N</translation>
    </message>
    <message>
        <source>The arithmetic of one run, such as: 2 * N</source>
        <translation>Объём вычислений одного прогона, например: 2 * N</translation>
    </message>
    <message>
        <source>Try no.</source>
        <translation>№ попытки</translation>
    </message>
    <message>
        <source>A course has at most %L1 lessons.</source>
        <translation>Число уроков в курсе не может превышать %L1.</translation>
    </message>
    <message>
        <source>a lesson has at most %L1 cases</source>
        <translation>число случаев в уроке не может превышать %L1</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 samples.</source>
        <translation>Число отсчётов в %1 превышает предел: %2.</translation>
    </message>
    <message>
        <source>At %1 Hz, the sound has more than the limit of %L2 samples.</source>
        <translation>При %1 Гц число отсчётов звука превышает предел: %L2.</translation>
    </message>
    <message>
        <source>As %1, its numbers take more than the limit of %2.</source>
        <translation>При типе %1 объём чисел превышает предел: %2.</translation>
    </message>
    <message>
        <source>The gzip file is damaged or cut short, or unpacks to more than the limit of %1.</source>
        <translation>Файл gzip повреждён или обрезан, либо его размер после распаковки превышает предел: %1.</translation>
    </message>
    <message>
        <source>It is nested deeper than the limit of %L1 levels.</source>
        <translation>Глубина вложенности превышает предел: %L1.</translation>
    </message>
    <message>
        <source>It is not JSON: %1, in line %2.</source>
        <translation>Это не JSON: %1, в строке %2.</translation>
    </message>
    <message>
        <source>Its records have more than the limit of %L1 numbers.</source>
        <translation>Количество чисел в записях файла превышает предел: %L1.</translation>
    </message>
    <message>
        <source>Its header is larger than the limit of %1 MiB.</source>
        <translation>Размер заголовка превышает предел: %1 МиБ.</translation>
    </message>
    <message>
        <source>It has more than the limit of %1 axes.</source>
        <translation>Число осей превышает предел: %1.</translation>
    </message>
    <message>
        <source>Its records have %1 numbers, but %2 has %3 components.</source>
        <translation>Количество чисел в записи — %1, а число компонент %2 — %3.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 pixels, or of %L2 on a side.</source>
        <translation>Число пикселей превышает предел: %L1 всего или %L2 по одной стороне.</translation>
    </message>
    <message>
        <source>It is not JSON. Only reports saved as .json can be opened.</source>
        <translation>Это не JSON. Открыть можно только отчёты, сохранённые как .json.</translation>
    </message>
    <message>
        <source>%1 holds %2 .json files. A table takes from 1 to %3 reports.</source>
        <translation>Файлов .json в %1: %2. Число отчётов для таблицы должно быть от 1 до %3.</translation>
    </message>
    <message>
        <source>this has more than the limit of %1 entries</source>
        <translation>число записей здесь превышает предел: %1</translation>
    </message>
    <message>
        <source>It is not text, or is UTF-16 without a byte order mark. Save it as UTF-8.</source>
        <translation>Это не текст либо UTF-16 без метки порядка байтов. Сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>Line %1 has a string that is not UTF-8. Save the file as UTF-8.</source>
        <translation>В строке %1 есть строковый литерал не в UTF-8. Сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>The program and its headers are larger than the limit of %1.</source>
        <translation>Размер программы с заголовочными файлами превышает предел: %1.</translation>
    </message>
    <message>
        <source>a key has more than the limit of %1 parts</source>
        <translation>число частей ключа превышает предел: %1</translation>
    </message>
    <message>
        <source>It is from a newer release: it has format %1, and this release reads up to format %2. Update CL Workbench.</source>
        <translation>Файл создан более новой версией: его формат — %1, а эта версия читает форматы до %2 включительно. Обновите CL Workbench.</translation>
    </message>
    <message>
        <source>It needs two columns, the value and the time, in 2 to %L1 rows.</source>
        <translation>Нужны два столбца, значение и время, с числом строк от 2 до %L1.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>Не удаётся использовать %1: %2</translation>
    </message>
    <message>
        <source>This run&apos;s record in %1 is damaged.</source>
        <translation>Запись об этом прогоне в %1 повреждена.</translation>
    </message>
    <message>
        <source>The time %1 is not a finite number above zero.</source>
        <translation>Время %1 должно быть конечным числом больше нуля.</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder does not exist, or is read-only.</source>
        <translation>Не удаётся записать %1: папка не существует или доступна только для чтения.</translation>
    </message>
    <message>
        <source>The relative tolerance; by default 1e-5</source>
        <translation>Относительный допуск; по умолчанию 1e-5</translation>
    </message>
    <message>
        <source>Decode even a stream that seems to be made with other codebooks</source>
        <translation>Декодировать, даже если поток, похоже, создан с другими кодовыми книгами</translation>
    </message>
    <message>
        <source>The sweep: %1</source>
        <translation>Серия: %1</translation>
    </message>
    <message>
        <source>Tried %1; the best so far takes %2 ms by events</source>
        <translation>Испытано: %1; лучшее время пока %2 мс по событиям</translation>
    </message>
    <message>
        <source>Files from Outside</source>
        <translation>Файлы вне папки</translation>
    </message>
    <message>
        <source>The experiment uses these files from outside its folder. Whoever gets what you are saving could read them.</source>
        <translation>Эксперимент использует эти файлы вне своей папки. Их сможет прочитать любой, кто получит то, что вы сохраняете.</translation>
    </message>
    <message>
        <source>Include Them</source>
        <translation>Включить</translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Не включать</translation>
    </message>
    <message>
        <source>What ran</source>
        <translation>Что запускалось</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Глоссарий</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Сдать работу</translation>
    </message>
    <message>
        <source>Your name or number, as your teacher knows it:</source>
        <translation>Ваше имя или номер, под которым вас знает преподаватель:</translation>
    </message>
    <message>
        <source>Hand-ins (*.handin)</source>
        <translation>Сдаваемые работы (*.handin)</translation>
    </message>
    <message>
        <source>Give %1 to your teacher.</source>
        <translation>Передайте файл %1 преподавателю.</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>Об&amp;учение</translation>
    </message>
    <message>
        <source>&amp;Start or Continue the Course</source>
        <translation>&amp;Начать или продолжить курс</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Уроки</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Глоссарий</translation>
    </message>
    <message>
        <source>Open a Co&amp;urse…</source>
        <translation>Открыть &amp;курс…</translation>
    </message>
    <message>
        <source>Open a Course</source>
        <translation>Открыть курс</translation>
    </message>
    <message>
        <source>Open the &amp;Bundled Course</source>
        <translation>Открыть &amp;встроенный курс</translation>
    </message>
    <message>
        <source>Hand &amp;In…</source>
        <translation>&amp;Сдать работу…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;New Kernel</source>
        <translation>&amp;Новое ядро</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Save &amp;Experiment As…</source>
        <translation>Сохранить экс&amp;перимент как…</translation>
    </message>
    <message>
        <source>Edit Experiment as &amp;Text</source>
        <translation>Править эксперимент как &amp;текст</translation>
    </message>
    <message>
        <source>Re&amp;vert Experiment</source>
        <translation>С&amp;бросить правки эксперимента</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Импорт</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>&amp;Экспорт</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <comment>the menu&apos;s title, a noun</comment>
        <translation>В&amp;ыполнение</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>В&amp;ыполнить</translation>
    </message>
    <message>
        <source>Run (F5)</source>
        <translation>Выполнить (F5)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Стоп</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Run as I &amp;Type</source>
        <translation>Выполнять при &amp;вводе</translation>
    </message>
    <message>
        <source>Search Si&amp;zes for the Cause</source>
        <translation>Найти причину перебором &amp;размеров</translation>
    </message>
    <message>
        <source>Run as I type</source>
        <translation>Выполнять при вводе</translation>
    </message>
    <message>
        <source>Runs after every edit that builds. A crash or a time-out switches it off.</source>
        <translation>Выполняет после каждой правки, если код собирается. Отключается после аварии или превышения лимита времени.</translation>
    </message>
    <message>
        <source>&amp;Pin the Last Run as Baseline</source>
        <translation>Сделать последний прогон &amp;базой</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Unpin the Baseline</source>
        <translation>&amp;Снять базу</translation>
    </message>
    <message>
        <source>Try Every &amp;Memory Mode</source>
        <translation>Сравнить режимы &amp;памяти</translation>
    </message>
    <message>
        <source>Try Every Use of &amp;Queues</source>
        <translation>Сравнить режимы &amp;очередей</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Сбросить расположение</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>Режим &amp;презентации</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Системная</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>С&amp;ветлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Search Commands…</source>
        <translation>Поиск &amp;команд…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>&amp;Doctor</source>
        <translation>&amp;Доктор</translation>
    </message>
    <message>
        <source>&amp;Explain an Error…</source>
        <translation>&amp;Объяснить ошибку…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;About CL Workbench</source>
        <translation>О &amp;программе CL Workbench</translation>
    </message>
    <message>
        <source>About CL Workbench</source>
        <translation>О программе CL Workbench</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>О &amp;библиотеке Qt</translation>
    </message>
    <message>
        <source>That run cannot be read from the history.</source>
        <translation>Не удаётся прочитать этот прогон из истории.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Устройства</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>Журнал сборки</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Хронология</translation>
    </message>
    <message>
        <source>check incomplete</source>
        <translation>проверка неполная</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder.</source>
        <translation>Не удаётся записать %1: это папка.</translation>
    </message>
    <message>
        <source>%1 is one of the inputs, and is not overwritten. Choose another name.</source>
        <translation>%1 — один из входных файлов, и он не будет перезаписан. Выберите другое имя.</translation>
    </message>
    <message>
        <source>%1 is among the files that come with CL Workbench. Save in another folder.</source>
        <translation>%1 находится среди файлов, поставляемых с CL Workbench. Сохраните в другую папку.</translation>
    </message>
    <message>
        <source>it is not a list, a range() or a list comprehension with one loop</source>
        <translation>это не список, не range() и не генератор списка с одним циклом</translation>
    </message>
    <message>
        <source>%1: Sound can be saved as .wav, .flac or .aiff.</source>
        <translation>%1: звук можно сохранить как .wav, .flac или .aiff.</translation>
    </message>
    <message>
        <source>%1: Files of type .%2 are not supported. Use .npy, .csv, .png or .wav, or add “as raw” after the name to take the bytes as they are.</source>
        <translation>%1: файлы типа .%2 не поддерживаются. Используйте .npy, .csv, .png или .wav либо допишите после имени «as raw», чтобы взять байты как есть.</translation>
    </message>
    <message>
        <source>If the commas belong to the numbers, add “as decimal-commas” or “as thousands” after the file&apos;s name.</source>
        <translation>Если запятые входят в числа, допишите после имени файла «as decimal-commas» или «as thousands».</translation>
    </message>
    <message>
        <source>The comma in “%1” may mark thousands or decimals.</source>
        <translation>Запятая в «%1» может отделять тысячи или дробную часть.</translation>
    </message>
    <message>
        <source>Its commas may separate columns, or mark decimals or thousands. Say which: add “as columns”, “as decimal-commas” or “as thousands” after the file&apos;s name.</source>
        <translation>Запятые могут разделять столбцы либо отделять дробную часть или тысячи. Уточните: допишите после имени файла «as columns», «as decimal-commas» или «as thousands».</translation>
    </message>
    <message>
        <source>Its spaces may separate columns or mark thousands. Say which: add “as columns” or “as thousands” after the file&apos;s name.</source>
        <translation>Пробелы могут разделять столбцы или отделять тысячи. Уточните: допишите после имени файла «as columns» или «as thousands».</translation>
    </message>
    <message>
        <source>Its rows have %1 numbers, but %2 has %3 components.</source>
        <translation>Чисел в строке: %1, а компонентов у %2: %3.</translation>
    </message>
    <message>
        <source>It is not an archive of NumPy arrays, as numpy.savez() writes them.</source>
        <translation>Это не архив массивов NumPy, какие пишет numpy.savez().</translation>
    </message>
    <message>
        <source>Its arrays are: %1. Name one after the file, as in data.npz:%2.</source>
        <translation>В нём есть массивы: %1. Укажите один после имени файла, например data.npz:%2.</translation>
    </message>
    <message>
        <source>results not compared, %1</source>
        <translation>результаты не сравнивались, %1</translation>
    </message>
    <message>
        <source>a NumPy array</source>
        <translation>массив NumPy</translation>
    </message>
    <message>
        <source>a NumPy archive</source>
        <translation>архив NumPy</translation>
    </message>
    <message>
        <source>a table of numbers</source>
        <translation>таблица чисел</translation>
    </message>
    <message>
        <source>a picture</source>
        <translation>изображение</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>звук</translation>
    </message>
    <message>
        <source>raw bytes</source>
        <translation>сырые байты</translation>
    </message>
    <message>
        <source>packed points</source>
        <translation>упакованные точки</translation>
    </message>
    <message>
        <source>Expected %1: read %2 as %3. Type %4, shape %5, elements: %6</source>
        <translation>Ожидаемое для %1: файл %2 прочитан как %3. Тип %4, форма %5, элементов: %6</translation>
    </message>
    <message>
        <source>Buffer %1: read %2 as %3. Type %4, shape %5, elements: %6</source>
        <translation>Буфер %1: файл %2 прочитан как %3. Тип %4, форма %5, элементов: %6</translation>
    </message>
    <message>
        <source>check incomplete: it did not see everything, so there may be faults</source>
        <translation>проверка неполная: она охватила не всё, ошибки возможны</translation>
    </message>
    <message>
        <source>Launched %1: global size %2, local size left to the driver</source>
        <translation>Запуск %1: глобальный размер %2, локальный выбирает драйвер</translation>
    </message>
    <message>
        <source>Launched %1: global size %2, local size %3</source>
        <translation>Запуск %1: глобальный размер %2, локальный %3</translation>
    </message>
    <message>
        <source>Launches of other sizes: %1</source>
        <translation>Запусков с другими размерами: %1</translation>
    </message>
    <message>
        <source>Guessed: %1</source>
        <translation>Угадано: %1</translation>
    </message>
    <message>
        <source>“%1” could not be checked fully here, and has no marks yet.</source>
        <translation>Урок «%1» здесь не удалось проверить полностью, и баллов за него пока нет.</translation>
    </message>
    <message>
        <source>The heading “%1” does not say plainly in which unit the times are. Write it as “time (ms)”, with ns, µs, ms, s or min.</source>
        <translation>По заголовку «%1» неясно, в каких единицах дано время. Напишите «time (ms)», указав ns, µs, ms, s или min.</translation>
    </message>
    <message>
        <source>wrong at %1 of %2 points</source>
        <translation>неверно в точках: %1 из %2</translation>
    </message>
    <message>
        <source>correct at only %1 of %2 points</source>
        <translation>верно лишь в точках: %1 из %2</translation>
    </message>
    <message>
        <source>%1 by events, not checked: a wrong candidate would have passed too.</source>
        <translation>%1 по событиям, не проверено: неверный кандидат тоже прошёл бы.</translation>
    </message>
    <message>
        <source>%1 by events, with the same results as the experiment&apos;s own values.</source>
        <translation>%1 по событиям, результаты те же, что и при собственных значениях эксперимента.</translation>
    </message>
    <message>
        <source>fastest, not checked</source>
        <translation>самый быстрый, не проверен</translation>
    </message>
    <message>
        <source>No array “%1” was accessed. The accessed arrays are: %2.</source>
        <translation>К массиву «%1» обращений не было. Были к этим: %2.</translation>
    </message>
    <message>
        <source>A work-group to include, numbered along x first</source>
        <translation>Рабочая группа, которую нужно включить; нумерация идёт сначала по x</translation>
    </message>
    <message>
        <source>Work-items per warp in the model; by default 32</source>
        <translation>Число рабочих элементов в варпе модели; по умолчанию 32</translation>
    </message>
    <message>
        <source>Bytes per transaction in the model; by default 32</source>
        <translation>Размер транзакции в модели, в байтах; по умолчанию 32</translation>
    </message>
    <message>
        <source>Local memory banks in the model; by default 32</source>
        <translation>Число банков локальной памяти в модели; по умолчанию 32</translation>
    </message>
    <message>
        <source>This driver does not report registers or spills.</source>
        <translation>Этот драйвер не сообщает о регистрах и их вытеснении.</translation>
    </message>
    <message>
        <source>Counted for one whole run:</source>
        <translation>Подсчитано за один полный прогон:</translation>
    </message>
    <message>
        <source>Look for out-of-bounds writes on the device itself</source>
        <translation>Искать записи за границами буферов на самом устройстве</translation>
    </message>
    <message>
        <source>%1 contains other results, and is not overwritten. Choose another name.</source>
        <translation>В %1 другие результаты, и они не будут перезаписаны. Выберите другое имя.</translation>
    </message>
    <message>
        <source>Merge the shards of a search</source>
        <translation>Объединить части поиска</translation>
    </message>
    <message>
        <source>Save them as one checkpoint, from which the whole search can continue</source>
        <translation>Сохранить их как одну контрольную точку, с которой можно продолжить весь поиск</translation>
    </message>
    <message>
        <source>The host name, as you would give it to ssh</source>
        <translation>Имя узла в том же виде, что и для ssh</translation>
    </message>
    <message>
        <source>The path of clwb-worker on that host, if it is not on the PATH</source>
        <translation>Путь к clwb-worker на этом узле, если его нет в PATH</translation>
    </message>
    <message>
        <source>The folder for the script, results and logs; the nodes must share it</source>
        <translation>Папка для скрипта, результатов и журналов; должна быть общей для узлов</translation>
    </message>
    <message>
        <source>The path of clwb on the nodes; by default the same as here</source>
        <translation>Путь к clwb на узлах; по умолчанию тот же, что здесь</translation>
    </message>
    <message>
        <source>%1 is given for two outputs. Give each its own file.</source>
        <translation>Файл %1 указан для двух результатов. Задайте каждому свой файл.</translation>
    </message>
    <message>
        <source>Allow files from outside the experiment&apos;s folder to be included</source>
        <translation>Разрешить включать файлы извне папки эксперимента</translation>
    </message>
    <message>
        <source>The name of a hand-in must end in %1, so that grading can find it.</source>
        <translation>Имя файла работы должно оканчиваться на %1: так его находят при оценивании.</translation>
    </message>
    <message>
        <source>Also print its first N hints</source>
        <translation>Также вывести первые N подсказок</translation>
    </message>
    <message>
        <source>Copy the starter code into your work folder, and print the path</source>
        <translation>Скопировать заготовку урока в вашу рабочую папку и вывести путь</translation>
    </message>
    <message>
        <source>The answer file; by default the one in your work folder</source>
        <translation>Файл ответа; по умолчанию из вашей рабочей папки</translation>
    </message>
    <message>
        <source>Repeat the inputs of an earlier check</source>
        <translation>Повторить входные данные прошлой проверки</translation>
    </message>
    <message>
        <source>The file to write; by default your id plus .handin</source>
        <translation>Файл для записи; по умолчанию ваш идентификатор с расширением .handin</translation>
    </message>
    <message>
        <source>An answer file from outside your work folder</source>
        <translation>Файл ответа не из вашей рабочей папки</translation>
    </message>
    <message>
        <source>The course is graded on “%1”, not on %2. Change its course.toml or use another --device.</source>
        <translation>Курс оценивается на «%1», а не на %2. Измените его course.toml или укажите другое --device.</translation>
    </message>
    <message>
        <source>The course&apos;s folder, which is created if needed</source>
        <translation>Папка курса; создаётся при необходимости</translation>
    </message>
    <message>
        <source>The folder for the CSV and HTML files; by default grades</source>
        <translation>Папка для файлов CSV и HTML; по умолчанию grades</translation>
    </message>
    <message>
        <source>--api cannot be used with --open or --compare, and a folder cannot be compared.</source>
        <translation>--api не сочетается с --open и --compare, а папку сравнивать нельзя.</translation>
    </message>
    <message>
        <source>Keep the user and host names in the saved report</source>
        <translation>Оставить в сохранённом отчёте имена пользователя и компьютера</translation>
    </message>
    <message>
        <source>Try common host code mistakes, and show what the driver returns</source>
        <translation>Сделать типичные ошибки в коде хоста и показать ответы драйвера</translation>
    </message>
    <message>
        <source>Run only this API experiment</source>
        <translation>Выполнить только этот опыт с API</translation>
    </message>
    <message>
        <source>Show where the time of a trace went, or make experiments from kernel captures</source>
        <translation>Показать, на что ушло время в трассе, или сделать эксперименты из снимков ядер</translation>
    </message>
    <message>
        <source>Overwrite existing files</source>
        <translation>Заменять существующие файлы</translation>
    </message>
    <message>
        <source>Export a kernel or an experiment as a standalone program</source>
        <translation>Экспортировать ядро или эксперимент как самостоятельную программу</translation>
    </message>
    <message>
        <source>The absolute tolerance; by default it scales with the values</source>
        <translation>Абсолютный допуск; по умолчанию зависит от величины значений</translation>
    </message>
    <message>
        <source>%1 has no saved tuned values for %2.</source>
        <translation>В %1 нет сохранённых подобранных значений для %2.</translation>
    </message>
    <message>
        <source>Several streams need an output folder, and %1 is not a folder.</source>
        <translation>Несколько потоков декодируются в папку, а %1 — не папка.</translation>
    </message>
    <message>
        <source>On %1, per sample. Real time is %2. Copying and computing are timed by events, and the rest by the host&apos;s clock, in one run.</source>
        <translation>На %1, в расчёте на отсчёт. Реальному времени соответствует %2. Копирование и вычисления — по событиям, остальное — по часам хоста, за один прогон.</translation>
    </message>
    <message>
        <source>To test this, run clwb sweep with: %1</source>
        <translation>Чтобы проверить, выполните clwb sweep с опциями: %1</translation>
    </message>
    <message>
        <source>Compared with the baseline, over %1 rounds. Kernel: %2. With transfers: %3.</source>
        <translation>Относительно базы (раундов: %1). Ядро: %2. С передачами: %3.</translation>
    </message>
    <message>
        <source>There is no break-even point, because the host and the device were timed over ranges that do not overlap.</source>
        <translation>Точки окупаемости нет: время хоста и время устройства замерены на непересекающихся диапазонах значений.</translation>
    </message>
    <message>
        <source>“%1” is not an option. The program and its arguments go after --.</source>
        <translation>Опции «%1» нет. Программу и её аргументы указывают после --.</translation>
    </message>
    <message>
        <source>A launch is captured while its program runs, so --capture cannot be used with --open.</source>
        <translation>Снимок запуска делается во время работы программы, поэтому --capture не сочетается с --open.</translation>
    </message>
    <message>
        <source>Make an experiment from the kernel&apos;s first or Nth launch; may be repeated</source>
        <translation>Сделать эксперимент из первого или N-го запуска этого ядра; можно повторять</translation>
    </message>
    <message>
        <source>Show a saved recording, and run nothing</source>
        <translation>Показать сохранённую запись, ничего не запуская</translation>
    </message>
    <message>
        <source>Compare with a saved recording</source>
        <translation>Сравнить с сохранённой записью</translation>
    </message>
    <message>
        <source>To continue, run the same command again, without --restart. Every key before %1 has been searched.</source>
        <translation>Чтобы продолжить, повторите ту же команду без --restart. Все ключи до %1 проверены.</translation>
    </message>
    <message>
        <source>Keep the progress and the result in this file, and resume from it</source>
        <translation>Хранить ход поиска и результат в этом файле и продолжать с него</translation>
    </message>
    <message>
        <source>Start again, ignoring the checkpoint</source>
        <translation>Начать заново, игнорируя контрольную точку</translation>
    </message>
    <message>
        <source>Run alternately with this kernel or experiment, and report the speed-up</source>
        <translation>Выполнять попеременно с этим ядром или экспериментом и показать ускорение</translation>
    </message>
    <message>
        <source>Use the best values saved in the experiment for this device</source>
        <translation>Взять лучшие значения, сохранённые в эксперименте для этого устройства</translation>
    </message>
    <message>
        <source>Run at increasing sizes, to tell a watchdog timeout from a bad memory access</source>
        <translation>Выполнять с растущими размерами, чтобы отличить срабатывание сторожевого таймера от неверного обращения к памяти</translation>
    </message>
    <message>
        <source>There are %L1 combinations, too many to count how many the constraints allow.</source>
        <translation>Сочетаний: %L1. Это слишком много, чтобы подсчитать те, что допускаются ограничениями.</translation>
    </message>
    <message>
        <source>%1 is not the experiment being tuned, and is not overwritten. Choose another name.</source>
        <translation>%1 — не тот эксперимент, который настраивается, и он не будет перезаписан. Выберите другое имя.</translation>
    </message>
    <message>
        <source>The values to try for a macro, @local or @options</source>
        <translation>Перебираемые значения макроса, @local или @options</translation>
    </message>
    <message>
        <source>A condition that every candidate must meet</source>
        <translation>Условие, которому должен отвечать каждый кандидат</translation>
    </message>
    <message>
        <source>A problem size; give several to tune for all of them at once</source>
        <translation>Размер задачи; укажите несколько, чтобы подбирать сразу для всех</translation>
    </message>
    <message>
        <source>The step to time, by number or kernel name; by default all</source>
        <translation>Замеряемый шаг: номер или имя ядра; по умолчанию все</translation>
    </message>
    <message>
        <source>Stop after this many tries; 500 if there is no other limit</source>
        <translation>Остановиться после стольких попыток; 500, если нет другого предела</translation>
    </message>
    <message>
        <source>Start no new try after this time</source>
        <translation>По истечении этого времени не начинать новых попыток</translation>
    </message>
    <message>
        <source>Stop after this many tries with no progress</source>
        <translation>Остановиться после стольких попыток без улучшения</translation>
    </message>
    <message>
        <source>The seed for the strategy&apos;s random choices; by default 1</source>
        <translation>Зерно для случайного выбора в стратегии; по умолчанию 1</translation>
    </message>
    <message>
        <source>Work-item %1 of its group, in warp %2</source>
        <translation>Рабочий элемент %1 своей группы, варп %2</translation>
    </message>
    <message>
        <source>A time is the median of the timed runs. The whiskers and the ± are half the distance between the quartiles.</source>
        <translation>Время — это медиана замеров. «Усы» и ± показывают половину расстояния между квартилями.</translation>
    </message>
    <message>
        <source>System Language: %1</source>
        <translation>Как в системе: %1</translation>
    </message>
    <message>
        <source>the first half</source>
        <translation>первая половина</translation>
    </message>
    <message>
        <source>the second half</source>
        <translation>вторая половина</translation>
    </message>
    <message>
        <source>components 0, 2, …</source>
        <translation>компоненты 0, 2, …</translation>
    </message>
    <message>
        <source>components 1, 3, …</source>
        <translation>компоненты 1, 3, …</translation>
    </message>
    <message>
        <source>component %1</source>
        <translation>компонент %1</translation>
    </message>
    <message>
        <source>components %1</source>
        <translation>компоненты %1</translation>
    </message>
    <message>
        <source>“%1” is not NAME=VALUE. A name has letters, digits and _.</source>
        <translation>«%1» не имеет вида ИМЯ=ЗНАЧЕНИЕ. Имя состоит из латинских букв, цифр и _.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>NAME=VALUE</source>
        <translation>ИМЯ=ЗНАЧЕНИЕ</translation>
    </message>
    <message>
        <source>Such as: N=1024 TILE=16. Enter sets them, and NAME= removes one.</source>
        <translation>Например: N=1024 TILE=16. Enter задаёт их, а ИМЯ= удаляет параметр.</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Размеры</translation>
    </message>
    <message>
        <source>Pairs of buffers that swap places after each launch, such as: current, next</source>
        <translation>Пары буферов, которые меняются местами после каждого запуска, например: current, next</translation>
    </message>
    <message>
        <source>Buffer for %1</source>
        <translation>Буфер для %1</translation>
    </message>
    <message>
        <source>%1, as the file says</source>
        <translation>%1, как указано в файле</translation>
    </message>
    <message>
        <source>Reference source</source>
        <translation>Файл эталона</translation>
    </message>
    <message>
        <source>every output buffer</source>
        <translation>все выходные буферы</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>автоматически</translation>
    </message>
    <message>
        <source>Splits the launch into parts, for several devices or to overlap copying with computing.</source>
        <translation>Разбивает запуск на части: для нескольких устройств или чтобы совместить копирование с вычислениями.</translation>
    </message>
    <message>
        <source>Progress of the run</source>
        <translation>Ход прогона</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>&amp;Optimise</source>
        <translation>&amp;Оптимизация</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>В режиме «%1»</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>При&amp;ветствие</translation>
    </message>
    <message>
        <source>CL Workbench %1

Edit, build, run and time OpenCL kernels.

Free software under the GNU General Public License, version 3 or later. It uses Qt, QCustomPlot, KSyntaxHighlighting and the Breeze icons. The credits for the speech data are in %2.</source>
        <translation>CL Workbench %1

Редактирование, сборка, выполнение и замер времени ядер OpenCL.

Свободная программа под лицензией GNU General Public License версии 3 или новее. Использует Qt, QCustomPlot, KSyntaxHighlighting и значки Breeze. Авторы речевых данных указаны в %2.</translation>
    </message>
    <message>
        <source>&amp;Find Faults</source>
        <translation>Найти &amp;ошибки</translation>
    </message>
    <message>
        <source>Find Stray Writes with &amp;Guard Zones</source>
        <translation>Найти выход за границы с &amp;защитными зонами</translation>
    </message>
    <message>
        <source>Runs the kernel, times it, and compares its result with the reference.</source>
        <translation>Выполняет ядро, замеряет время и сравнивает результат с эталоном.</translation>
    </message>
    <message>
        <source>Stops what the device is doing (Shift+F5).</source>
        <translation>Останавливает текущую работу устройства (Shift+F5).</translation>
    </message>
    <message>
        <source>Record a program</source>
        <translation>Запись программы</translation>
    </message>
    <message>
        <source>Another program&apos;s OpenCL calls</source>
        <translation>Вызовы OpenCL другой программы</translation>
    </message>
    <message>
        <source>Imported trace</source>
        <translation>Импортированная трасса</translation>
    </message>
    <message>
        <source>Code</source>
        <comment>a mode</comment>
        <translation>Код</translation>
    </message>
    <message>
        <source>Edit and run a kernel, and find its faults</source>
        <translation>Править и выполнять ядро, искать в нём ошибки</translation>
    </message>
    <message>
        <source>Optimise</source>
        <translation>Оптимизация</translation>
    </message>
    <message>
        <source>See where the time goes, and make the kernel faster</source>
        <translation>Узнать, на что уходит время, и ускорить ядро</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Follow the course</source>
        <translation>Пройти курс</translation>
    </message>
    <message>
        <source>See the devices, and why OpenCL does not work</source>
        <translation>Посмотреть устройства и узнать, почему не работает OpenCL</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Run two real programs: a key search and a speech decoder</source>
        <translation>Запустить две настоящие программы: поиск ключа и декодер речи</translation>
    </message>
    <message>
        <source>Timing chart</source>
        <translation>График времени</translation>
    </message>
    <message>
        <source>Runs and baseline</source>
        <translation>Прогоны и база</translation>
    </message>
    <message>
        <source>Host calls</source>
        <translation>Вызовы хоста</translation>
    </message>
    <message>
        <source>Peak speeds</source>
        <translation>Пиковые скорости</translation>
    </message>
    <message>
        <source>RC5-72 key search</source>
        <translation>Поиск ключа RC5-72</translation>
    </message>
    <message>
        <source>LPCNet speech decoder</source>
        <translation>Декодер речи LPCNet</translation>
    </message>
    <message>
        <source>Press Enter or double-click to run the experiment with these values.</source>
        <translation>Enter или двойной щелчок выполняет эксперимент с этими значениями.</translation>
    </message>
    <message>
        <source>%1%2: %3</source>
        <translation>%1%2: %3</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Идентификатор</translation>
    </message>
    <message>
        <source>This cause is proven: the fix was tried in a separate test, and it helped.</source>
        <translation>Причина доказана: исправление опробовано в отдельном тесте и помогло.</translation>
    </message>
    <message>
        <source>%1 The fix was tried in a separate test, and did not help by itself.</source>
        <translation>%1 Исправление опробовано в отдельном тесте, но его одного не хватило.</translation>
    </message>
    <message>
        <source>%1 is a different kind of file, so it is not overwritten. Choose another name, or delete it first.</source>
        <translation>%1 — файл другого вида, и он не будет перезаписан. Выберите другое имя или сначала удалите его.</translation>
    </message>
    <message>
        <source>The range “%1” does not increase from its first value to its last.</source>
        <translation>Ряд «%1» не возрастает от первого значения к последнему.</translation>
    </message>
    <message>
        <source>“%1” is not a parameter name, a compiler flag or one of %2.</source>
        <translation>«%1» — не имя параметра, не флаг компилятора и не одно из %2.</translation>
    </message>
    <message>
        <source>An %1 needs %2 dimensions, as in %3, with one %4 for each pixel.</source>
        <translation>Для %1 нужен %2-мерный размер вида %3 и по одному %4 на пиксель.</translation>
    </message>
    <message>
        <source>A size has at most three dimensions.</source>
        <translation>У размера не более трёх измерений.</translation>
    </message>
    <message>
        <source>“%1” is %2, but a whole number below 2**63 is needed. // divides and rounds down.</source>
        <translation>«%1» равно %2, а нужно целое число меньше 2**63. Оператор // делит с округлением вниз.</translation>
    </message>
    <message>
        <source>“%1” is a word, but a number is needed</source>
        <translation>«%1» — слово, а нужно число</translation>
    </message>
    <message>
        <source>A number of parts cannot be given for a single queue.</source>
        <translation>Для одной очереди число частей не задаётся.</translation>
    </message>
    <message>
        <source>A launch can be split into 2 to %1 parts here.</source>
        <translation>Число частей запуска здесь может быть от 2 до %1.</translation>
    </message>
    <message>
        <source>All steps together can make from 0 to %1 launches.</source>
        <translation>Общее число запусков во всех шагах должно быть от 0 до %1.</translation>
    </message>
    <message>
        <source>Line %1 ends in a letter that is not UTF-8. The compiler would read its last byte as a backslash, and the next line as part of the comment. Save the file as UTF-8.</source>
        <translation>Строка %1 оканчивается буквой не в UTF-8. Компилятор принял бы её последний байт за обратную косую черту, а следующую строку — за часть комментария. Сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>%1 takes one number, not “%2”. Use a point for decimals.</source>
        <translation>Для %1 нужно одно число, а не «%2». Дробная часть отделяется точкой.</translation>
    </message>
    <message>
        <source>%1 takes %2 numbers (%3), or one for all, but “%4” has %5.</source>
        <translation>Для %1 нужно чисел: %2 (%3) или одно на всех, а в «%4» их %5.</translation>
    </message>
    <message>
        <source>“%1” is not a sampler setting. The settings are: %2.</source>
        <translation>«%1» — не настройка сэмплера. Допустимы: %2.</translation>
    </message>
    <message>
        <source>A %1 takes %2 bytes, but these %3 bytes match %4 packed points of %5. Add “as packed” after the file&apos;s name, pad each point to four numbers, or take a pointer to %6 and use vload3.</source>
        <translation>Размер %1 в байтах — %2, а размер файла, %3, соответствует упакованным точкам (их %4, байтов в каждой: %5). Допишите после имени файла «as packed», дополните каждую точку до четырёх чисел или принимайте указатель на %6 и используйте vload3.</translation>
    </message>
    <message>
        <source>Both decimal points and decimal commas appear by row %1. Save it with points only.</source>
        <translation>К строке %1 встретились и десятичные точки, и десятичные запятые. Сохраните файл только с точками.</translation>
    </message>
    <message>
        <source>In a file with semicolons, the point in “%1” may mark thousands or decimals. For thousands, add “as thousands” after the file&apos;s name. For decimals, save it with commas between the columns.</source>
        <translation>В таблице с точками с запятой точка в «%1» может отделять тысячи или дробную часть. Для тысяч допишите после имени файла «as thousands». Для дробей сохраните таблицу с запятыми между столбцами.</translation>
    </message>
    <message>
        <source>Its first row only numbers the columns, as pandas&apos; default headings do. Save it with header=False, or add “as columns” after the file&apos;s name if that row is data.</source>
        <translation>Первая строка лишь нумерует столбцы, как заголовки pandas по умолчанию. Сохраните файл с header=False или, если это данные, допишите после имени «as columns».</translation>
    </message>
    <message>
        <source>Its first column has no heading, and may hold only row numbers. Give it one, or save the table without it, as with index=False.</source>
        <translation>У первого столбца нет заголовка; возможно, это лишь номера строк. Дайте ему заголовок или сохраните таблицу без этого столбца, например с index=False.</translation>
    </message>
    <message>
        <source>different results, %1</source>
        <translation>другие результаты, %1</translation>
    </message>
    <message>
        <source>check failed, perhaps because of a guessed size or value</source>
        <translation>проверка не пройдена, возможно, из-за угаданного размера или значения</translation>
    </message>
    <message>
        <source>The guard zones show no out-of-bounds write</source>
        <translation>Защитные зоны не выявили записи за границами</translation>
    </message>
    <message>
        <source>The kernels of the workload “%1” cannot be inspected.</source>
        <translation>Ядра прикладной задачи «%1» недоступны для анализа.</translation>
    </message>
    <message>
        <source>Bytes from the experiment, operations counted</source>
        <translation>Байты взяты из эксперимента, операции подсчитаны</translation>
    </message>
    <message>
        <source>Operations from the experiment, bytes counted</source>
        <translation>Операции взяты из эксперимента, байты подсчитаны</translation>
    </message>
    <message>
        <source>Bytes and operations counted</source>
        <translation>Байты и операции подсчитаны</translation>
    </message>
    <message>
        <source>Put the command to distribute after --. It must begin with “tune” or “rc5 search”.</source>
        <translation>Укажите распределяемую команду после --. Она начинается с «tune» или «rc5 search».</translation>
    </message>
    <message>
        <source>%1 is not a course: none of its folders has a lesson.toml.</source>
        <translation>%1 — не курс: ни в одной из вложенных папок нет lesson.toml.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 hand-ins, or of %3 in total.</source>
        <translation>В %1 превышен предел числа работ (%2) или их общего размера (%3).</translation>
    </message>
    <message>
        <source>It is not a hand-in.</source>
        <translation>Это не файл работы.</translation>
    </message>
    <message>
        <source>“%1” is not a regular expression: %2</source>
        <translation>«%1» — не регулярное выражение: %2</translation>
    </message>
    <message>
        <source>text.md has no text under “&lt;!-- mistake %1 --&gt;”</source>
        <translation>в text.md нет текста под «&lt;!-- mistake %1 --&gt;»</translation>
    </message>
    <message>
        <source>a host code lesson can have only cases, rules and mistakes</source>
        <translation>в уроке по коду хоста бывают только случаи, правила и ошибки</translation>
    </message>
    <message>
        <source>What a null platform means is up to the loader. Some use a default platform, some use the first, and some return -32, so a program that works here may fail elsewhere.</source>
        <translation>Что означает нулевая платформа, решает загрузчик. Одни берут платформу по умолчанию, другие первую, третьи отвечают -32, поэтому работающая здесь программа может не заработать в другом месте.</translation>
    </message>
    <message>
        <source>Each driver is a separate platform, and their order differs between machines. The answer is -1 if that one platform has no GPU.</source>
        <translation>Каждый драйвер — отдельная платформа, и на разных компьютерах их порядок разный. Если именно у этой платформы нет GPU, ответом будет -1.</translation>
    </message>
    <message>
        <source>The list is pairs of a known key and its value, and ends with 0. Without that 0 the driver reads past the end, and fails only sometimes.</source>
        <translation>Список состоит из пар «известный ключ, значение» и оканчивается на 0. Без этого 0 драйвер читает дальше, и сбой случается лишь иногда.</translation>
    </message>
    <message>
        <source>clEnqueueWaitForEvents makes later commands of the queue wait. The host does not wait.</source>
        <translation>clEnqueueWaitForEvents заставляет ждать следующие команды очереди. Хост сразу идёт дальше.</translation>
    </message>
    <message>
        <source>While the host waits for one queue, the other has nothing to do. Enqueue and flush work on all queues, then wait. With one device, this uses two queues on it.</source>
        <translation>Пока хост ждёт одну очередь, другая простаивает. Заполните и отправьте (flush) все, а потом ждите. Если устройство одно, опыт использует две очереди на нём.</translation>
    </message>
    <message>
        <source>A missing wait list</source>
        <translation>Отсутствующий список ожидания</translation>
    </message>
    <message>
        <source>A read with CL_FALSE may return at once and fill the memory later. Using the data too early gives no error.</source>
        <translation>Чтение с CL_FALSE может вернуть управление сразу, а память заполнить позже. Если использовать данные слишком рано, сообщения об ошибке не будет.</translation>
    </message>
    <message>
        <source>Event times from a queue without profiling</source>
        <translation>Метки времени из очереди без профилирования</translation>
    </message>
    <message>
        <source>Event times read too early</source>
        <translation>Метки времени прочитаны слишком рано</translation>
    </message>
    <message>
        <source>The call returns as soon as the command is in the queue, so its time is the same for every size. The event gives the kernel&apos;s time.</source>
        <translation>Вызов возвращается, как только команда попала в очередь, поэтому его время не зависит от размера. Время ядра хранится в событии.</translation>
    </message>
    <message>
        <source>This driver&apos;s response</source>
        <translation>Ответ этого драйвера</translation>
    </message>
    <message>
        <source>It is not a report from clwb doctor.</source>
        <translation>Это не отчёт clwb doctor.</translation>
    </message>
    <message>
        <source>Drivers are registered in</source>
        <translation>Где зарегистрированы драйверы</translation>
    </message>
    <message>
        <source>permission denied; group %1</source>
        <translation>нет доступа; группа %1</translation>
    </message>
    <message>
        <source>Driver check steps</source>
        <translation>Звенья проверки драйвера</translation>
    </message>
    <message>
        <source>No differences in the system, the drivers or the environment variables.</source>
        <translation>В системе, драйверах и переменных окружения различий нет.</translation>
    </message>
    <message>
        <source>No error has exactly this name. Similar names: %1.</source>
        <translation>Ошибки с точно таким именем нет. Похожие: %1.</translation>
    </message>
    <message>
        <source>No known OpenCL error code, name or message was found in this text.</source>
        <translation>В этом тексте не найдено известного кода, имени или сообщения об ошибке OpenCL.</translation>
    </message>
    <message>
        <source>%1 has “%2” where a size is expected.</source>
        <translation>В %1 вместо размера записано «%2».</translation>
    </message>
    <message>
        <source>Allocate buffers on the device, and copy the inputs there.</source>
        <translation>Выделяем буферы на устройстве и копируем туда входные данные.</translation>
    </message>
    <message>
        <source>An enqueue call returns at once. Its event records when the kernel ran.</source>
        <translation>Постановка в очередь сразу возвращает управление. Время работы ядра попадёт в событие.</translation>
    </message>
    <message>
        <source>Choose the device. A context owns its memory, and a queue receives its commands.</source>
        <translation>Выбираем устройство. Контекст владеет его памятью, а очередь принимает для него команды.</translation>
    </message>
    <message>
        <source>A bundled workload has its own host code, and cannot be exported as a program.</source>
        <translation>У встроенной прикладной задачи свой код хоста, и экспортировать её как программу нельзя.</translation>
    </message>
    <message>
        <source>It has host calls, but no device times. Record it with cliloader -ccl -cds -dv.</source>
        <translation>В трассе есть вызовы хоста, но нет времени устройства. Запишите её командой cliloader -ccl -cds -dv.</translation>
    </message>
    <message>
        <source>not reported</source>
        <translation>не сообщается</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Мин.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Макс.</translation>
    </message>
    <message>
        <source>total</source>
        <translation>всего</translation>
    </message>
    <message>
        <source>%1: faster than %2 from about %3 = %4 upwards.</source>
        <translation>%1: быстрее, чем %2, примерно начиная с %3 = %4.</translation>
    </message>
    <message>
        <source>%1: faster than %2 at every point.</source>
        <translation>%1: быстрее, чем %2, во всех точках.</translation>
    </message>
    <message>
        <source>Other queues</source>
        <translation>Прочие очереди</translation>
    </message>
    <message>
        <source>exit status unknown</source>
        <translation>код завершения неизвестен</translation>
    </message>
    <message>
        <source>Total (events)</source>
        <translation>Всего (события)</translation>
    </message>
    <message>
        <source>Total (host clock)</source>
        <translation>Всего (часы хоста)</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Duration (host clock)</source>
        <translation>Время (часы хоста)</translation>
    </message>
    <message>
        <source>The two runs were not timed alternately, and their results are not checked. A change in the machine&apos;s load also shows as a difference.</source>
        <translation>Эти два прогона замерялись не поочерёдно, а их результаты не проверены. Изменение нагрузки на компьютер тоже выглядит как разница.</translation>
    </message>
    <message>
        <source>The objective “%1” is not the number or kernel name of a step. The steps are: %2.</source>
        <translation>Цель «%1» — не номер шага и не имя его ядра. Есть шаги: %2.</translation>
    </message>
    <message>
        <source>The limit on tries was reached.</source>
        <translation>Достигнут лимит попыток.</translation>
    </message>
    <message>
        <source>The time limit was reached.</source>
        <translation>Достигнут лимит времени.</translation>
    </message>
    <message>
        <source>%1 by events, correct according to the reference.</source>
        <translation>%1 по событиям, совпадает с эталоном.</translation>
    </message>
    <message>
        <source>Speed-up over the starting values: %L1×.</source>
        <translation>Ускорение относительно исходных значений: %L1×.</translation>
    </message>
    <message>
        <source>Reused from an earlier search: %L1.</source>
        <translation>Взято из прежнего поиска: %L1.</translation>
    </message>
    <message>
        <source>The constraint “%1” uses %2, which is not a parameter.</source>
        <translation>В ограничении «%1» используется %2, а такого параметра нет.</translation>
    </message>
    <message>
        <source>The constraints rejected %L1 combinations in a row. Shorten the lists of values.</source>
        <translation>Ограничения отвергли слишком много сочетаний подряд (%L1). Сократите списки значений.</translation>
    </message>
    <message>
        <source>“invalidity” is “%1”, which is not one of %2.</source>
        <translation>«invalidity» равно «%1», а допустимы только %2.</translation>
    </message>
    <message>
        <source>In step 2, %1 % of the time is spent on copying and launching. A minute of speech would take %2.</source>
        <translation>На ступени 2 копирование и запуски занимают %1 % времени. На минуту речи ушло бы %2.</translation>
    </message>
    <message>
        <source>The largest transfers upload at %1 GB/s and download at %2, or at %3 and %4 with pinned memory.</source>
        <translation>Самые большие передачи идут на устройство со скоростью %1 ГБ/с, обратно — %2; с закреплённой памятью — %3 и %4.</translation>
    </message>
    <message>
        <source>A kernel starts %1 µs after it is queued; a launch costs %2 µs if you wait for it, and %3 µs in a batch of 256.</source>
        <translation>Ядро стартует через %1 мкс после постановки в очередь; запуск стоит %2 мкс, если его ждать, и %3 мкс в пачке из 256.</translation>
    </message>
    <message>
        <source>%1 work-items run in lockstep, as a warp or wavefront.</source>
        <translation>Рабочих элементов, идущих синхронно как варп (wavefront): %1.</translation>
    </message>
    <message>
        <source>Cannot tell the warp width: the rate shows no jump, as when work-items run one after another on a CPU.</source>
        <translation>Ширину варпа определить не удаётся: скачка скорости нет, как на CPU, где рабочие элементы выполняются друг за другом.</translation>
    </message>
    <message>
        <source>There is no measurable cost when neighbouring work-items take different paths.</source>
        <translation>Когда соседние рабочие элементы идут по разным ветвям, измеримых потерь нет.</translation>
    </message>
    <message>
        <source>When neighbouring work-items take two paths, they need %1 times as long; with 32 paths, %2 times.</source>
        <translation>Если соседние рабочие элементы расходятся по двум ветвям, время растёт в %1 раза, а по 32 ветвям — в %2 раза.</translation>
    </message>
    <message>
        <source>Cannot tell any cache size: the read time shows no jump.</source>
        <translation>Размеры кэшей определить не удаётся: скачков времени чтения нет.</translation>
    </message>
    <message>
        <source>Data or page-table caches fill up near %1, and a read takes from %2 to %3 ns.</source>
        <translation>Границы кэшей данных или таблиц страниц — около %1; чтение занимает от %2 до %3 нс.</translation>
    </message>
    <message>
        <source>Strided reads have no measurable extra cost.</source>
        <translation>Чтение с шагом не даёт измеримых потерь.</translation>
    </message>
    <message>
        <source>It makes no clear difference whether work-items all read one address or 32 different ones.</source>
        <translation>Нет заметной разницы, читают ли рабочие элементы один адрес или 32 разных.</translation>
    </message>
    <message>
        <source>When all work-items read one address instead of 32, the speed-up is %1× in global memory, %2× in constant and %3× in local.</source>
        <translation>Когда все рабочие элементы читают один адрес вместо 32, ускорение составляет %1× в глобальной памяти, %2× в константной и %3× в локальной.</translation>
    </message>
    <message>
        <source>Work-items on the same path</source>
        <translation>Рабочих элементов на одной ветви</translation>
    </message>
    <message>
        <source>Its list of remaining keys does not match its range.</source>
        <translation>Список оставшихся ключей в нём не соответствует его диапазону.</translation>
    </message>
    <message>
        <source>%1 in total, %2 left</source>
        <translation>всего %1, осталось %2</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Советы</translation>
    </message>
    <message>
        <source>Launch</source>
        <comment>the panel of launch settings</comment>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Look for bad accesses, races and other faults</source>
        <translation>Искать недопустимые обращения, гонки и другие ошибки</translation>
    </message>
    <message>
        <source>Also count bytes and operations</source>
        <translation>Также подсчитать байты и операции</translation>
    </message>
    <message>
        <source>Launch %1, %2, work-item %3</source>
        <translation>Запуск %1, %2, рабочий элемент %3</translation>
    </message>
    <message>
        <source>%1 is out of bounds</source>
        <translation>%1 — за границами массива</translation>
    </message>
    <message>
        <source>%1: work-item %2 of %3 writes %4 in launch %5</source>
        <translation>%1: рабочий элемент %2 ядра %3 записывает %4 в запуске %5</translation>
    </message>
    <message>
        <source>No kernel writes %1[%2], so it keeps the value that it was filled with.</source>
        <translation>Ни одно ядро не записывает %1[%2], поэтому там остаётся начальное значение.</translation>
    </message>
    <message>
        <source>Give --item, or --why, or both --line and --watch.</source>
        <translation>Укажите --item, или --why, или вместе --line и --watch.</translation>
    </message>
    <message>
        <source>No work-item gets to that line.</source>
        <translation>До этой строки не доходит ни один рабочий элемент.</translation>
    </message>
    <message>
        <source>Follow a work-item, watch an expression, or see who wrote an element</source>
        <translation>Проследить рабочий элемент, вычислить выражение или узнать, кто записал элемент</translation>
    </message>
    <message>
        <source>The launch to look at, counted from 1</source>
        <translation>Номер запуска, считая с 1</translation>
    </message>
    <message>
        <source>List the steps of the work-item with this global id</source>
        <translation>Показать шаги рабочего элемента с этим глобальным id</translation>
    </message>
    <message>
        <source>Where --watch is evaluated, before the line runs</source>
        <translation>Где вычисляется --watch: перед выполнением строки</translation>
    </message>
    <message>
        <source>Evaluate this OpenCL C in each work-item that gets there</source>
        <translation>Вычислить это выражение OpenCL C в каждом дошедшем туда рабочем элементе</translation>
    </message>
    <message>
        <source>List the writes of this element, in order</source>
        <translation>Показать записи этого элемента по порядку</translation>
    </message>
    <message>
        <source>A parameter&apos;s value, or a range to try, such as N=1..5000</source>
        <translation>Значение параметра или проверяемый диапазон, например N=1..5000</translation>
    </message>
    <message>
        <source>Compare with the same kernels in this file</source>
        <translation>Сравнивать с теми же ядрами из этого файла</translation>
    </message>
    <message>
        <source>How long to search; by default 10</source>
        <translation>Сколько секунд искать; по умолчанию 10</translation>
    </message>
    <message>
        <source>Look for a size or an input at which a kernel fails</source>
        <translation>Искать размер или данные, на которых ядро ошибается</translation>
    </message>
    <message>
        <source>Gives the random buffers other values; by default 0</source>
        <translation>Даёт случайным буферам другие значения; по умолчанию 0</translation>
    </message>
    <message>
        <source>The file has no kernel.</source>
        <translation>В файле нет ядер.</translation>
    </message>
    <message>
        <source>The file has no kernel “%1”.</source>
        <translation>В файле нет ядра «%1».</translation>
    </message>
    <message>
        <source>Show a kernel&apos;s assembly, registers and occupancy on a GPU that need not be here</source>
        <translation>Показать ассемблер, регистры и занятость ядра для GPU, которого может и не быть</translation>
    </message>
    <message>
        <source>Such as gfx1030, sm_90 or acm-g10; by default several are compared</source>
        <translation>Например gfx1030, sm_90 или acm-g10; по умолчанию сравниваются несколько</translation>
    </message>
    <message>
        <source>Trying the advice…</source>
        <translation>Проверка совета…</translation>
    </message>
    <message>
        <source>Also count each line&apos;s work, and estimate its share of the time</source>
        <translation>Также подсчитать работу каждой строки и оценить её долю времени</translation>
    </message>
    <message>
        <source>Like --lines, and try each mechanical change on a copy</source>
        <translation>Как --lines, и ещё опробовать каждое механическое изменение на копии</translation>
    </message>
    <message>
        <source>Profiling the lines…</source>
        <translation>Профилирование строк…</translation>
    </message>
    <message>
        <source>Measuring the device&apos;s peaks…</source>
        <translation>Измерение пиков устройства…</translation>
    </message>
    <message>
        <source>Add --try-advice to try that on a copy.</source>
        <translation>Добавьте --try-advice, чтобы опробовать это на копии.</translation>
    </message>
    <message>
        <source>Empty the device&apos;s caches before each repeat</source>
        <translation>Очищать кэши устройства перед каждым повтором</translation>
    </message>
    <message>
        <source>Recorded accesses (*.accesses)</source>
        <translation>Записи обращений (*.accesses)</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Точка останова</translation>
    </message>
    <message>
        <source>Stop on line %1 only if this OpenCL C is true:</source>
        <translation>Останавливаться на строке %1, только если это выражение OpenCL C истинно:</translation>
    </message>
    <message>
        <source>&amp;Debug or Continue</source>
        <translation>&amp;Отладить или продолжить</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Отладка</translation>
    </message>
    <message>
        <source>Goes to the next breakpoint (F8). Click a line&apos;s number to set one.</source>
        <translation>Идёт до следующей точки останова (F8). Чтобы поставить её, щёлкните номер строки.</translation>
    </message>
    <message>
        <source>Continue Backwards</source>
        <translation>Продолжить назад</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Step Over</source>
        <translation>Шаг с обходом</translation>
    </message>
    <message>
        <source>Step Into</source>
        <translation>Шаг с заходом</translation>
    </message>
    <message>
        <source>Step Back Into</source>
        <translation>Шаг назад с заходом</translation>
    </message>
    <message>
        <source>Step Out</source>
        <translation>Шаг с выходом</translation>
    </message>
    <message>
        <source>Go to the Next Barrier</source>
        <translation>До следующего барьера</translation>
    </message>
    <message>
        <source>&amp;End Debugging</source>
        <translation>&amp;Закончить отладку</translation>
    </message>
    <message>
        <source>Ends debugging (Ctrl+Shift+F8). So does an edit.</source>
        <translation>Заканчивает отладку (Ctrl+Shift+F8). Правка текста делает то же.</translation>
    </message>
    <message>
        <source>Find a &amp;Failing Input</source>
        <translation>&amp;Найти данные с ошибкой</translation>
    </message>
    <message>
        <source>Tries awkward sizes and inputs for 10 s, and opens the smallest case that fails in the debugger.</source>
        <translation>10 секунд пробует неудобные размеры и данные и открывает наименьший случай с ошибкой в отладчике.</translation>
    </message>
    <message>
        <source>Toggle &amp;Breakpoint</source>
        <translation>Поставить или снять &amp;точку останова</translation>
    </message>
    <message>
        <source>Breakpoint with a &amp;Condition…</source>
        <translation>Точка останова с &amp;условием…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Another seed gives the random buffers other values.</source>
        <translation>Другое начальное число даёт случайным буферам другие значения.</translation>
    </message>
    <message>
        <source>&amp;Debug</source>
        <translation>Отла&amp;дка</translation>
    </message>
    <message>
        <source>Show &amp;Memory Accesses</source>
        <translation>Показать обращения к &amp;памяти</translation>
    </message>
    <message>
        <source>Record and &amp;Save Accesses…</source>
        <translation>Записать и &amp;сохранить обращения…</translation>
    </message>
    <message>
        <source>Run with a &amp;Cold Cache</source>
        <translation>Выполнить с &amp;холодным кэшем</translation>
    </message>
    <message>
        <source>Find Faults</source>
        <translation>Найти ошибки</translation>
    </message>
    <message>
        <source>Checks for bad accesses, races, uninitialised values and divergent barriers (F7).</source>
        <translation>Ищет недопустимые обращения, гонки, неинициализированные значения и расходящиеся барьеры (F7).</translation>
    </message>
    <message>
        <source>Search sizes for the cause</source>
        <translation>Найти причину перебором размеров</translation>
    </message>
    <message>
        <source>This device</source>
        <translation>Это устройство</translation>
    </message>
    <message>
        <source>Other GPUs</source>
        <translation>Другие GPU</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>A launch in parts cannot be timed with a cold cache.</source>
        <translation>Запуск по частям нельзя измерить с холодным кэшем.</translation>
    </message>
    <message>
        <source>%1 has no work-item (%2). Its work-items go from %3 to %4.</source>
        <translation>В %1 нет рабочего элемента (%2). Рабочие элементы идут с %3 по %4.</translation>
    </message>
    <message>
        <source>There is no launch %1. The launches go from 1 to %2.</source>
        <translation>Запуска %1 нет. Запуски идут с 1 по %2.</translation>
    </message>
    <message>
        <source>A workload chooses its own sizes, so they cannot be varied.</source>
        <translation>Нагрузка сама выбирает размеры, поэтому их нельзя менять.</translation>
    </message>
    <message>
        <source>No statement of the kernels that run begins on line %1 of %2.</source>
        <translation>На строке %1 файла %2 не начинается ни один оператор выполняемых ядер.</translation>
    </message>
    <message>
        <source>“%1” cannot be evaluated there: %2</source>
        <translation>«%1» нельзя там вычислить: %2</translation>
    </message>
    <message>
        <source>There is no buffer “%1”. There are: %2.</source>
        <translation>Буфера «%1» нет. Есть: %2.</translation>
    </message>
    <message>
        <source>%1 has no element %2. Its elements go from 0 to %3.</source>
        <translation>В %1 нет элемента %2. Элементы идут с 0 по %3.</translation>
    </message>
    <message>
        <source>Only a number, a vector or a struct can be watched.</source>
        <translation>Наблюдать можно только число, вектор или структуру.</translation>
    </message>
    <message>
        <source>registers</source>
        <translation>регистры</translation>
    </message>
    <message>
        <source>local memory</source>
        <translation>локальная память</translation>
    </message>
    <message>
        <source>the number of groups</source>
        <translation>число групп</translation>
    </message>
    <message>
        <source>the group size</source>
        <translation>размер группы</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Регистры</translation>
    </message>
    <message>
        <source>Spilled</source>
        <translation>Вытеснено</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Частная</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Векторн.</translation>
    </message>
    <message>
        <source>Scalar</source>
        <translation>Скалярн.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Управл.</translation>
    </message>
    <message>
        <source>Occupancy in groups of %1</source>
        <translation>Занятость при группе %1</translation>
    </message>
    <message>
        <source>%1 %, limited by %2</source>
        <translation>%1 %, предел: %2</translation>
    </message>
    <message>
        <source>There is no target “%1”. There are: %2.</source>
        <translation>Цели «%1» нет. Есть: %2.</translation>
    </message>
    <message>
        <source>Time (estimate)</source>
        <translation>Время (оценка)</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Было</translation>
    </message>
    <message>
        <source>Executions</source>
        <translation>Выполнений</translation>
    </message>
    <message>
        <source>Float ops</source>
        <translation>Оп. float</translation>
    </message>
    <message>
        <source>Double ops</source>
        <translation>Оп. double</translation>
    </message>
    <message>
        <source>Integer ops</source>
        <translation>Оп. целых</translation>
    </message>
    <message>
        <source>Costly ops</source>
        <translation>Дорогих оп.</translation>
    </message>
    <message>
        <source>Global bytes</source>
        <translation>Байт глоб.</translation>
    </message>
    <message>
        <source>Local bytes</source>
        <translation>Байт лок.</translation>
    </message>
    <message>
        <source>Transactions / best</source>
        <translation>Транзакций / минимум</translation>
    </message>
    <message>
        <source>Atomics per place</source>
        <translation>Атомарных на адрес</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>new</source>
        <translation>новая</translation>
    </message>
    <message>
        <source>Times are estimates, from costs measured on this device. Executions, operations and bytes are exact. What is said of warps comes from some groups, by a model of a GPU.</source>
        <translation>Время оценено по стоимости операций, измеренной на этом устройстве. Числа выполнений, операций и байтов точны. Данные о варпах получены по нескольким группам на модели GPU.</translation>
    </message>
    <message>
        <source>Tried on a copy: %1. %2</source>
        <translation>Проба на копии: %1. %2</translation>
    </message>
    <message>
        <source>Tried on a copy: %1; %2.</source>
        <translation>Проба на копии: %1; %2.</translation>
    </message>
    <message>
        <source>The results are the same as the baseline&apos;s.</source>
        <translation>Результаты те же, что у базы.</translation>
    </message>
    <message>
        <source>Add --lines to see which lines take the time.</source>
        <translation>Добавьте --lines, чтобы увидеть, какие строки занимают время.</translation>
    </message>
    <message>
        <source>Find the line that crashed</source>
        <translation>Найти строку, вызвавшую сбой</translation>
    </message>
    <message>
        <source>The whole card used %L1 J in %2, at a mean of %L3 W.</source>
        <translation>Вся карта израсходовала %L1 Дж за %2, в среднем %L3 Вт.</translation>
    </message>
    <message>
        <source>Times are estimates, from costs measured on this device. Counts are exact for the whole run; those of warps follow a model of a GPU.</source>
        <translation>Время оценено по затратам, измеренным на этом устройстве. Счётчики точны для всего запуска; данные о варпах следуют модели GPU.</translation>
    </message>
    <message>
        <source>Tried on a copy: %1, with the same results and no fault.</source>
        <translation>Проверено на копии: %1, результаты те же, ошибок нет.</translation>
    </message>
    <message>
        <source>--replace can be combined only with --out.</source>
        <translation>--replace можно сочетать только с --out.</translation>
    </message>
    <message>
        <source>--check and --replace run the program, so they cannot be used with --open.</source>
        <translation>--check и --replace запускают программу, поэтому их нельзя использовать с --open.</translation>
    </message>
    <message>
        <source>Check every launch for faults, with the program&apos;s own data</source>
        <translation>Искать ошибки в каждом запуске на данных самой программы</translation>
    </message>
    <message>
        <source>Run the program with this kernel or experiment in place of its own, and compare</source>
        <translation>Запустить программу с этим ядром или экспериментом вместо её собственного и сравнить</translation>
    </message>
    <message>
        <source>A size, such as 1024 or 64x64, and then the contents: :zero, :index, :random, :random(from, to) or :VALUE. For a file, write @FILE, and for a NULL pointer, null.</source>
        <translation>Размер, например 1024 или 64x64, а за ним содержимое: :zero, :index, :random, :random(from, to) или :VALUE. Для файла напишите @FILE, а для нулевого указателя — null.</translation>
    </message>
    <message>
        <source>An image cannot be null.</source>
        <translation>Изображение не может быть null.</translation>
    </message>
    <message>
        <source>The recording does not have this launch.</source>
        <translation>В записи нет этого запуска.</translation>
    </message>
    <message>
        <source>faults found</source>
        <translation>найдены ошибки</translation>
    </message>
    <message>
        <source>no fault found; results not checked</source>
        <translation>ошибок не найдено; результаты не проверены</translation>
    </message>
    <message>
        <source>%L1× faster, from one launch</source>
        <translation>быстрее в %L1×, по одному запуску</translation>
    </message>
    <message>
        <source>%L1× slower, from one launch</source>
        <translation>медленнее в %L1×, по одному запуску</translation>
    </message>
    <message>
        <source>The program launched no kernel “%1”.</source>
        <translation>Программа не запускала ядро «%1».</translation>
    </message>
    <message>
        <source>%1 has no kernel “%2”.</source>
        <translation>В %1 нет ядра «%2».</translation>
    </message>
    <message>
        <source>%1 does not launch “%2”.</source>
        <translation>%1 не запускает «%2».</translation>
    </message>
    <message>
        <source>output</source>
        <translation>вывод</translation>
    </message>
    <message>
        <source>With the replacement, the program gets the same results.</source>
        <translation>После замены программа получает те же результаты.</translation>
    </message>
    <message>
        <source>With the replacement, the program gets other results.</source>
        <translation>После замены программа получает другие результаты.</translation>
    </message>
    <message>
        <source>The replacement&apos;s results were not compared.</source>
        <translation>Результаты замены не сравнивались.</translation>
    </message>
    <message>
        <source>The program ran once each way, so a change in the machine&apos;s load also shows as a difference.</source>
        <translation>Программа запускалась по одному разу в каждом варианте, поэтому изменение нагрузки на машину тоже выглядит как разница.</translation>
    </message>
    <message>
        <source>What the program prints differs</source>
        <translation>Вывод программы различается</translation>
    </message>
    <message>
        <source>To keep this %1 in the program</source>
        <translation>Чтобы перенести это ядро %1 в программу</translation>
    </message>
    <message>
        <source>Build with</source>
        <translation>Собирайте с</translation>
    </message>
    <message>
        <source>The file with the kernel&apos;s source was not found. This is the change to that source:</source>
        <translation>Файл с исходным текстом ядра не найден. Вот изменение этого текста:</translation>
    </message>
    <message>
        <source>Apply this patch to %1:</source>
        <translation>Примените этот патч к %1:</translation>
    </message>
    <message>
        <source>Python function</source>
        <translation>Функция Python</translation>
    </message>
    <message>
        <source>In place of a kernel: FILE:FUNCTION. It gets the inputs as NumPy arrays, and returns the expected buffers by name.</source>
        <translation>Вместо ядра: FILE:FUNCTION. Функция получает входные данные как массивы NumPy и возвращает ожидаемые буферы по именам.</translation>
    </message>
    <message>
        <source>a reference needs a kernel, steps, files or a Python function</source>
        <translation>эталону нужны ядро, шаги, файлы или функция Python</translation>
    </message>
    <message>
        <source>It did not end within %1 seconds.</source>
        <translation>Функция не завершилась за %1 с.</translation>
    </message>
    <message>
        <source>It failed: %1</source>
        <translation>Произошла ошибка: %1</translation>
    </message>
    <message>
        <source>It gives %1 elements for %2, which has %3.</source>
        <translation>Для %2 возвращено элементов: %1, а в нём их %3.</translation>
    </message>
    <message>
        <source>The reference %1</source>
        <translation>Эталон %1</translation>
    </message>
    <message>
        <source>A Python function cannot be combined with another reference.</source>
        <translation>Функцию Python нельзя сочетать с другим эталоном.</translation>
    </message>
    <message>
        <source>Write it as FILE:FUNCTION.</source>
        <translation>Запишите в виде FILE:FUNCTION.</translation>
    </message>
    <message>
        <source>Cases passed: %1 of %2</source>
        <translation>Пройдено случаев: %1 из %2</translation>
    </message>
    <message>
        <source>Do not check the answers again</source>
        <translation>Не проверять ответы заново</translation>
    </message>
    <message>
        <source>the solution reaches %L1 % of the roof</source>
        <translation>решение достигает %L1 % от потолка</translation>
    </message>
    <message>
        <source>Similar answers to %1: %2</source>
        <translation>Похожие ответы к уроку %1: %2</translation>
    </message>
    <message>
        <source>Grade hand-ins by running them again</source>
        <translation>Оценить работы, выполнив их заново</translation>
    </message>
    <message>
        <source>A folder, with its subfolders, or a zip from Moodle or Canvas</source>
        <translation>Папка с вложенными папками или zip-архив из Moodle или Canvas</translation>
    </message>
    <message>
        <source>A CSV file with the students&apos; names and ids</source>
        <translation>Файл CSV с именами и идентификаторами студентов</translation>
    </message>
    <message>
        <source>Give partial credit for cases, goals and rules</source>
        <translation>Начислять частичные баллы за случаи, цели и правила</translation>
    </message>
    <message>
        <source>Also write Gradescope&apos;s results.json</source>
        <translation>Записать также results.json для Gradescope</translation>
    </message>
    <message>
        <source>Export a course as an autograder for Gradescope</source>
        <translation>Экспортировать курс как программу автооценивания для Gradescope</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Файл для записи</translation>
    </message>
    <message>
        <source>This program&apos;s .deb or self-contained archive, which the autograder installs</source>
        <translation>Пакет .deb или автономный архив этой программы, который установит программа автооценивания</translation>
    </message>
    <message>
        <source>Checking all your answers again…</source>
        <translation>Все ваши ответы проверяются заново…</translation>
    </message>
    <message>
        <source>Your answers are in it, but were not checked again.</source>
        <translation>Ваши ответы в файле, но заново они не проверялись.</translation>
    </message>
    <message>
        <source>O&amp;verview of the Course</source>
        <translation>Об&amp;щий обзор курса</translation>
    </message>
    <message>
        <source>For Teachers: &amp;Write Lessons</source>
        <translation>Преподавателю: создан&amp;ие уроков</translation>
    </message>
    <message>
        <source>For Teachers: Gra&amp;de</source>
        <translation>Преподавателю: о&amp;ценивание</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Teacher: write lessons</source>
        <translation>Преподаватель: создание уроков</translation>
    </message>
    <message>
        <source>Teacher: grade</source>
        <translation>Преподаватель: оценивание</translation>
    </message>
    <message>
        <source>%1 in the archive is damaged.</source>
        <translation>Файл %1 в архиве повреждён.</translation>
    </message>
    <message>
        <source>This needs the kernel in OpenCL C, which %1 is not.</source>
        <translation>Для этого нужно ядро на OpenCL C, а %1 — не OpenCL C.</translation>
    </message>
    <message>
        <source>%1 is declared with %2 arguments, but has %3 in the compiled program.</source>
        <translation>Аргументов в объявлении %1: %2, а в скомпилированной программе: %3.</translation>
    </message>
    <message>
        <source>It is SPIR-V, but damaged or cut short.</source>
        <translation>Это SPIR-V, но файл повреждён или обрезан.</translation>
    </message>
    <message>
        <source>It is SPIR-V, but has no OpenCL kernel.</source>
        <translation>Это SPIR-V, но в нём нет ядер OpenCL.</translation>
    </message>
    <message>
        <source>Nothing was handed in.</source>
        <translation>Ничего не сдано.</translation>
    </message>
    <message>
        <source>%1 is neither a .deb nor a self-contained archive (.tar.gz) of CL Workbench.</source>
        <translation>%1 — не пакет .deb и не автономный архив (.tar.gz) CL Workbench.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Similar answers</source>
        <translation>Похожие ответы</translation>
    </message>
    <message>
        <source>This is only a pointer, and has changed no mark. Honest answers to a small task can be alike.</source>
        <translation>Это лишь повод присмотреться, на баллы он не повлиял. Честные ответы на небольшое задание могут быть похожи.</translation>
    </message>
    <message>
        <source>Commonest failure</source>
        <translation>Самая частая ошибка</translation>
    </message>
    <message>
        <source>On this machine your answers score %L1 of %L2. Your teacher may try further sizes.</source>
        <translation>Баллы за ваши ответы на этом компьютере: %L1 из %L2. Преподаватель может проверить и другие размеры.</translation>
    </message>
    <message>
        <source>Your present text fails, so the earlier one that passed is handed in.</source>
        <translation>Ваш нынешний текст не проходит проверку, поэтому сдаётся прежний, зачтённый.</translation>
    </message>
    <message>
        <source>format 2 has no “has” or “lacks”: restate it with “when” or “like”</source>
        <translation>в формате 2 нет «has» и «lacks»: перепишите это через «when» или «like»</translation>
    </message>
    <message>
        <source>“like” takes pairs: a text of the reference, and what replaces it</source>
        <translation>«like» принимает пары: фрагмент эталона и его замену</translation>
    </message>
    <message>
        <source>format 2 has no “races”, since Check watches every case</source>
        <translation>в формате 2 нет «races», так как проверка следит за каждым случаем</translation>
    </message>
    <message>
        <source>a challenge&apos;s experiment must give its bytes or its operations</source>
        <translation>в эксперименте испытания нужно указать число байтов или операций</translation>
    </message>
    <message>
        <source>passed, but edited since</source>
        <translation>зачтено, но ответ с тех пор изменён</translation>
    </message>
    <message>
        <source>passed, but the lesson has changed since</source>
        <translation>зачтено, но урок с тех пор изменился</translation>
    </message>
    <message>
        <source>%1 is neither a folder nor a zip archive.</source>
        <translation>%1 — не папка и не zip-архив.</translation>
    </message>
    <message>
        <source>Its path leads out of the folder or has control characters, so it was not read.</source>
        <translation>Путь к файлу ведёт за пределы папки или содержит управляющие символы, поэтому файл не прочитан.</translation>
    </message>
    <message>
        <source>%1 is no roster: it needs a column “Name”, “Full name” or “Student”, and one of ids.</source>
        <translation>%1 — не список студентов: нужны столбец «Name», «Full name» или «Student» и столбец идентификаторов.</translation>
    </message>
    <message>
        <source>None of their files is a hand-in.</source>
        <translation>Среди файлов этого студента нет файла работы.</translation>
    </message>
    <message>
        <source>%1 does not contain “%2”.</source>
        <translation>В %1 нет «%2».</translation>
    </message>
    <message>
        <source>It has no kernel.cl. A binary or SPIR-V can be captured with clwb profile --capture.</source>
        <translation>Здесь нет kernel.cl. Снимок двоичного кода или SPIR-V можно сделать командой clwb profile --capture.</translation>
    </message>
    <message>
        <source>Cases passed</source>
        <translation>Пройдено случаев</translation>
    </message>
    <message>
        <source>passed, at %L1 % of the roof; the starter reaches %L2 %</source>
        <translation>пройден: %L1 % от потолка, у заготовки %L2 %</translation>
    </message>
    <message>
        <source>It matches no student of the roster, or several.</source>
        <translation>В списке группы нет подходящего студента, или их несколько.</translation>
    </message>
    <message>
        <source>%1 changed while it was being read. Try again.</source>
        <translation>Файл %1 изменился во время чтения. Повторите попытку.</translation>
    </message>
    <message>
        <source>A table above the limit of %1 may hold only plain numbers after its headings, with no quotes and no comments.</source>
        <translation>В таблице больше предела %1 после заголовков допустимы только простые числа, без кавычек и комментариев.</translation>
    </message>
    <message>
        <source>%1 would be larger than the limit of %2, and could not be read again. Save it as .npy.</source>
        <translation>Файл %1 превысил бы предел %2, и его нельзя было бы прочитать снова. Сохраните его как .npy.</translation>
    </message>
    <message>
        <source>The sound is longer than the limit of %1 hours.</source>
        <translation>Звук длиннее предела в %1 ч.</translation>
    </message>
</context>
<context>
    <name>clwb::Adviser</name>
    <message>
        <source>Measure the peaks</source>
        <translation>Измерить пики</translation>
    </message>
    <message>
        <source>Try every memory mode</source>
        <translation>Сравнить режимы памяти</translation>
    </message>
    <message>
        <source>Try other group sizes</source>
        <translation>Сравнить размеры группы</translation>
    </message>
    <message>
        <source>Try more repeats</source>
        <translation>Увеличить число повторов</translation>
    </message>
    <message>
        <source>Sweep %1</source>
        <translation>Серия по %1</translation>
    </message>
</context>
<context>
    <name>clwb::AnimationView</name>
    <message>
        <source>Animation</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Frame %1 of %2</source>
        <translation>Кадр %1 из %2</translation>
    </message>
    <message>
        <source>Your kernel computed these frames. A click or Space pauses them.</source>
        <translation>Эти кадры вычислило ваше ядро. Щелчок или пробел ставит их на паузу.</translation>
    </message>
    <message>
        <source>Points with NaN or infinite values: %L1</source>
        <translation>Точек со значениями NaN или бесконечность: %L1</translation>
    </message>
</context>
<context>
    <name>clwb::ApiView</name>
    <message>
        <source>Try It</source>
        <translation>Выполнить</translation>
    </message>
    <message>
        <source>Try All</source>
        <translation>Выполнить все</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>The chosen experiment</source>
        <translation>Выбранный опыт</translation>
    </message>
    <message>
        <source>API experiments</source>
        <translation>Опыты с API</translation>
    </message>
    <message>
        <source>These need a device.</source>
        <translation>Для опытов нужно устройство.</translation>
    </message>
    <message>
        <source>Each runs on %1, in a process of its own.</source>
        <translation>Каждый выполняется на %1 в отдельном процессе.</translation>
    </message>
    <message>
        <source>Trying on %1. Remaining: %2.</source>
        <translation>Выполняется на %1. Осталось: %2.</translation>
    </message>
</context>
<context>
    <name>clwb::ArticleView</name>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
</context>
<context>
    <name>clwb::AssemblyPanel</name>
    <message>
        <source>Show Assem&amp;bly</source>
        <translation>Показать &amp;ассемблер</translation>
    </message>
    <message>
        <source>Save Binary…</source>
        <translation>Сохранить двоичный…</translation>
    </message>
    <message>
        <source>Save Assembly…</source>
        <translation>Сохранить листинг…</translation>
    </message>
    <message>
        <source>Resources and assembly</source>
        <translation>Ресурсы и ассемблерный код</translation>
    </message>
    <message>
        <source>Save Binary</source>
        <translation>Сохранение двоичного кода</translation>
    </message>
    <message>
        <source>Save Assembly</source>
        <translation>Сохранение ассемблерного кода</translation>
    </message>
    <message>
        <source>A kernel&apos;s resources appear here once it builds.</source>
        <translation>Ресурсы ядра появятся здесь после успешной сборки.</translation>
    </message>
    <message>
        <source>Show Assembly</source>
        <translation>Показать листинг</translation>
    </message>
    <message>
        <source>Rebuilding…</source>
        <translation>Повторная сборка…</translation>
    </message>
    <message>
        <source>This driver does not report registers or spills.</source>
        <translation>Этот драйвер не сообщает о регистрах и их вытеснении.</translation>
    </message>
    <message>
        <source>Source that this device compiled</source>
        <translation>Исходный код, скомпилированный для этого устройства</translation>
    </message>
    <message>
        <source>Assembly for this device</source>
        <translation>Ассемблер для этого устройства</translation>
    </message>
    <message>
        <source>Kernel to show</source>
        <translation>Показываемое ядро</translation>
    </message>
</context>
<context>
    <name>clwb::AuthorPage</name>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>The lesson as students see it</source>
        <translation>Урок, каким его видят студенты</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Result of the validation</source>
        <translation>Результат проверки корректности</translation>
    </message>
    <message>
        <source>Copy the Course…</source>
        <translation>Скопировать курс…</translation>
    </message>
    <message>
        <source>New Lesson…</source>
        <translation>Новый урок…</translation>
    </message>
    <message>
        <source>Copy for Students…</source>
        <translation>Копия для студентов…</translation>
    </message>
    <message>
        <source>Export for Gradescope…</source>
        <translation>Экспорт для Gradescope…</translation>
    </message>
    <message>
        <source>Validate All</source>
        <translation>Проверить все</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Проверить урок</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Корректность</translation>
    </message>
    <message>
        <source>not valid</source>
        <translation>некорректен</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>корректен</translation>
    </message>
    <message>
        <source>has warnings</source>
        <translation>есть предупреждения</translation>
    </message>
    <message>
        <source>The solution passes, and the starter and the wrong answers fail.</source>
        <translation>Решение проходит проверку, а заготовка и неверные ответы — нет.</translation>
    </message>
    <message>
        <source>Validate tests that the solution passes, and that the starter and the wrong answers fail.</source>
        <translation>Кнопка «Проверить урок» выясняет, засчитывается ли решение и отклоняются ли заготовка и неверные ответы.</translation>
    </message>
    <message>
        <source>This is the bundled course. To change it, press Copy the Course.</source>
        <translation>Это встроенный курс. Чтобы изменить его, нажмите «Скопировать курс».</translation>
    </message>
    <message>
        <source>Validating %1…</source>
        <translation>Проверка корректности %1…</translation>
    </message>
    <message>
        <source>New Lesson</source>
        <translation>Новый урок</translation>
    </message>
    <message>
        <source>The name of its folder, such as stencil:</source>
        <translation>Имя его папки, например stencil:</translation>
    </message>
    <message>
        <source>Choose an Empty Folder for the Copy</source>
        <translation>Выберите пустую папку для копии</translation>
    </message>
    <message>
        <source>%1 is the students&apos; copy. It has no solutions, wrong answers or hidden cases.</source>
        <translation>%1 — копия для студентов. В ней нет решений, неверных ответов и скрытых случаев.</translation>
    </message>
    <message>
        <source>Choose the Package That Gradescope Is to Install</source>
        <translation>Выберите пакет, который установит Gradescope</translation>
    </message>
    <message>
        <source>Packages of CL Workbench (*.deb *.tar.gz)</source>
        <translation>Пакеты CL Workbench (*.deb *.tar.gz)</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Zip-архивы (*.zip)</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Запись %1…</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>Записано: %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>The numbers or ids of the lessons to grade, or nothing for all:</source>
        <translation>Номера или идентификаторы уроков для оценки (пусто — все):</translation>
    </message>
</context>
<context>
    <name>clwb::BreakdownChart</name>
    <message>
        <source>Press F5 to run the kernel. Where its time goes will show here.</source>
        <translation>Нажмите F5, чтобы выполнить ядро. Здесь будет видно, на что уходит время.</translation>
    </message>
    <message>
        <source>No times: %1.</source>
        <translation>Замеров нет: %1.</translation>
    </message>
    <message>
        <source>Breakdown of the whole run</source>
        <translation>Доли времени всего прогона</translation>
    </message>
    <message>
        <source>Breakdown of one timed run</source>
        <translation>Доли времени одного замера</translation>
    </message>
    <message>
        <source>% of the whole run, which took %1 · %2</source>
        <translation>% от всего прогона, который занял %1 · %2</translation>
    </message>
    <message>
        <source>% of one timed run, which took %1 · %2</source>
        <translation>% от одного замера, который занял %1 · %2</translation>
    </message>
</context>
<context>
    <name>clwb::BufferImage</name>
    <message>
        <source>Picture of the buffer</source>
        <translation>Изображение буфера</translation>
    </message>
    <message>
        <source>Give %1 a size such as 256x256 to see it as a picture.</source>
        <translation>Чтобы увидеть %1 как изображение, задайте размер вида 256x256.</translation>
    </message>
    <message>
        <source>black is %L1, white is %L2</source>
        <translation>чёрный — %L1, белый — %L2</translation>
    </message>
    <message>
        <source>Double-click an element to see which line wrote it.</source>
        <translation>Дважды щёлкните элемент, чтобы увидеть, какая строка его записала.</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Получено</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Ожидалось</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Ошибки</translation>
    </message>
</context>
<context>
    <name>clwb::BufferPlot</name>
    <message>
        <source>Plot of the buffer</source>
        <translation>График буфера</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Индекс</translation>
    </message>
    <message>
        <source>Index (1 in %L1 shown)</source>
        <translation>Индекс (показан 1 из %L1)</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Получено</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Ожидалось</translation>
    </message>
</context>
<context>
    <name>clwb::BufferTable</name>
    <message>
        <source>Elements of the buffer</source>
        <translation>Элементы буфера</translation>
    </message>
    <message>
        <source>Position in the buffer</source>
        <translation>Позиция в буфере</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Double-click an element to see which line wrote it.</source>
        <translation>Дважды щёлкните элемент, чтобы увидеть, какая строка его записала.</translation>
    </message>
    <message>
        <source>Why This Value?</source>
        <translation>Откуда это значение?</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>Получено</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Ожидалось</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Разность</translation>
    </message>
</context>
<context>
    <name>clwb::BuildLogView</name>
    <message>
        <source>Build log</source>
        <translation>Журнал сборки</translation>
    </message>
    <message>
        <source>Nothing has been built yet.</source>
        <translation>Сборок ещё не было.</translation>
    </message>
    <message>
        <source>Built in %1. Kernels: %2</source>
        <translation>Собрано за %1. Ядра: %2</translation>
    </message>
    <message>
        <source>The build failed after %1.</source>
        <translation>Сборка завершилась ошибкой через %1.</translation>
    </message>
    <message>
        <source>The compiler gave no warnings.</source>
        <translation>Компилятор не выдал предупреждений.</translation>
    </message>
</context>
<context>
    <name>clwb::ChainView</name>
    <message>
        <source>%1: works</source>
        <translation>%1: работает</translation>
    </message>
    <message>
        <source>Driver check steps</source>
        <translation>Звенья проверки драйвера</translation>
    </message>
    <message>
        <source>%1: fails at %2</source>
        <translation>%1: сбой на звене «%2»</translation>
    </message>
</context>
<context>
    <name>clwb::CheckupView</name>
    <message>
        <source>What works, what does not and what to do about it will show here.</source>
        <translation>Здесь будет показано, что работает, что нет и что с этим делать.</translation>
    </message>
    <message>
        <source>Fix for the main fault</source>
        <translation>Исправление главной неполадки</translation>
    </message>
    <message>
        <source>Each driver, and where it fails</source>
        <translation>Каждый драйвер и место его сбоя</translation>
    </message>
</context>
<context>
    <name>clwb::Classroom</name>
    <message>
        <source>%1: your kernel (%2)</source>
        <translation>%1: ваше ядро (%2)</translation>
    </message>
    <message>
        <source>%1: recorded from the solution, since your own kernel needs Clang</source>
        <translation>%1: записано по решению, так как для вашего ядра нужен Clang</translation>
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
        <translation>Панели</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Task of the lesson</source>
        <translation>Задание урока</translation>
    </message>
</context>
<context>
    <name>clwb::CodeAssistant</name>
    <message>
        <source>Ctrl+. to %1</source>
        <translation>Ctrl+. — %1</translation>
    </message>
    <message>
        <source>There is no definition for what is at the cursor.</source>
        <translation>Для того, что под курсором, нет определения.</translation>
    </message>
    <message>
        <source>Put the cursor on a name to find its uses.</source>
        <translation>Поставьте курсор на имя, чтобы найти, где оно используется.</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Использования</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Структура</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Put the cursor on a name to rename it.</source>
        <translation>Поставьте курсор на имя, которое нужно изменить.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименование</translation>
    </message>
    <message>
        <source>New name for %1:</source>
        <translation>Новое имя для %1:</translation>
    </message>
    <message>
        <source>The compiler has no fix to offer.</source>
        <translation>Компилятор не предлагает исправлений.</translation>
    </message>
</context>
<context>
    <name>clwb::CodeEditor</name>
    <message>
        <source>Line numbers</source>
        <translation>Номера строк</translation>
    </message>
    <message>
        <source>&lt;b&gt;Error:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;Ошибка:&lt;/b&gt; %1</translation>
    </message>
    <message>
        <source>&lt;b&gt;Warning:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;Предупреждение:&lt;/b&gt; %1</translation>
    </message>
    <message>
        <source>&lt;b&gt;Note:&lt;/b&gt; %1</source>
        <translation>&lt;b&gt;Примечание:&lt;/b&gt; %1</translation>
    </message>
    <message>
        <source>The line&apos;s estimated share of the time</source>
        <translation>Оценка доли времени этой строки</translation>
    </message>
</context>
<context>
    <name>clwb::CommandSearch</name>
    <message>
        <source>Search Commands</source>
        <translation>Поиск команд</translation>
    </message>
    <message>
        <source>Words to search for</source>
        <translation>Слова для поиска</translation>
    </message>
    <message>
        <source>A command, page, panel, example, recent file or lesson</source>
        <translation>Команда, страница, панель, пример, недавний файл или урок</translation>
    </message>
    <message>
        <source>Commands found</source>
        <translation>Найденные команды</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>on the keyboard</comment>
        <translation>Клавиша</translation>
    </message>
    <message>
        <source>%1 (not available now)</source>
        <translation>%1 (сейчас недоступно)</translation>
    </message>
    <message>
        <source>Nothing has all of these words.</source>
        <translation>Нет ничего, что содержало бы все эти слова.</translation>
    </message>
    <message>
        <source>Type to filter the list</source>
        <translation>Введите текст, чтобы отфильтровать список</translation>
    </message>
</context>
<context>
    <name>clwb::ComparePage</name>
    <message>
        <source>Past runs</source>
        <translation>Прошлые прогоны</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Сделать базой</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Ускорение</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>Что изменилось</translation>
    </message>
    <message>
        <source>Restore Its Source</source>
        <translation>Вернуть его код</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1, база</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Прогон</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Kernel (events)</source>
        <translation>Ядро (события)</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Снять базу</translation>
    </message>
    <message>
        <source>Pin as Baseline</source>
        <translation>Сделать базой</translation>
    </message>
    <message>
        <source>Press F5. Each run of this experiment will be listed here.</source>
        <translation>Нажмите F5. Здесь будут перечислены все прогоны этого эксперимента.</translation>
    </message>
    <message>
        <source>This is the baseline. Change the kernel or its launch, and press F5.</source>
        <translation>Это база. Измените ядро или его запуск и нажмите F5.</translation>
    </message>
    <message>
        <source>The same source and settings as the baseline.</source>
        <translation>Код и настройки те же, что у базы.</translation>
    </message>
    <message>
        <source>Loads this run&apos;s source and launch settings into the editor. Undo brings your text back.</source>
        <translation>Помещает в редактор код и настройки запуска этого прогона. Команда «Отменить» вернёт ваш текст.</translation>
    </message>
    <message>
        <source>Pin a run as the baseline. Each later run is then timed alternately with it.</source>
        <translation>Сделайте прогон базой. Каждый следующий будет замеряться попеременно с ним.</translation>
    </message>
    <message>
        <source>Kernel: %1. With transfers: %2. The 95 % intervals come from %3 extra rounds alternating with the baseline, not from the table&apos;s times.</source>
        <translation>Ядро: %1. С передачами: %2. Интервалы 95 % получены не по таблице, а по отдельным замерам по очереди с базой. Раундов: %3.</translation>
    </message>
    <message>
        <source>This run was not timed alternately with this baseline. Restore its source and press F5 to do that.</source>
        <translation>Этот прогон не замерялся попеременно с этой базой. Для такого замера верните его код и нажмите F5.</translation>
    </message>
    <message>
        <source>Show Its Timeline</source>
        <translation>Показать временную шкалу</translation>
    </message>
</context>
<context>
    <name>clwb::Completer</name>
    <message>
        <source>keyword</source>
        <translation>ключевое слово</translation>
    </message>
    <message>
        <source>qualifier</source>
        <translation>квалификатор</translation>
    </message>
    <message>
        <source>type</source>
        <translation>тип</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>константа</translation>
    </message>
    <message>
        <source>attribute</source>
        <translation>атрибут</translation>
    </message>
    <message>
        <source>Completions</source>
        <translation>Автодополнение</translation>
    </message>
</context>
<context>
    <name>clwb::CoreChart</name>
    <message>
        <source>Speed of the RC5 cores</source>
        <translation>Скорость вариантов ядра RC5</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>self-test passed</source>
        <translation>самопроверка пройдена</translation>
    </message>
    <message>
        <source>self-test FAILED</source>
        <translation>самопроверка НЕ ПРОЙДЕНА</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Gkeys/s, median by the host&apos;s clock</source>
        <translation>млрд ключей/с, медиана по часам хоста</translation>
    </message>
    <message>
        <source>Mkeys/s, median by the host&apos;s clock</source>
        <translation>млн ключей/с, медиана по часам хоста</translation>
    </message>
    <message>
        <source>%1, passed</source>
        <translation>%1, проверен</translation>
    </message>
    <message>
        <source>Press Benchmark to self-test each core on the device and compare their speeds.</source>
        <translation>«Тест скорости» проверяет на устройстве каждый вариант ядра и сравнивает их скорость.</translation>
    </message>
</context>
<context>
    <name>clwb::CoursePage</name>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Your progress</source>
        <translation>Ваши успехи</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>not passed yet</source>
        <translation>ещё не зачтено</translation>
    </message>
    <message>
        <source>Lessons passed: %1 of %2. Click one to open it.</source>
        <translation>Зачтено уроков: %1 из %2. Щёлкните урок, чтобы открыть его.</translation>
    </message>
</context>
<context>
    <name>clwb::CurveChart</name>
    <message>
        <source>Curves of the measurement</source>
        <translation>Кривые измерения</translation>
    </message>
    <message>
        <source>Run the probes to see this for the chosen device.</source>
        <translation>Выполните микротесты, чтобы увидеть это для выбранного устройства.</translation>
    </message>
    <message>
        <source>Measure the peaks to see this for the chosen device.</source>
        <translation>Измерьте пики, чтобы увидеть это для выбранного устройства.</translation>
    </message>
</context>
<context>
    <name>clwb::DebugPanel</name>
    <message>
        <source>Launch to debug</source>
        <translation>Отлаживаемый запуск</translation>
    </message>
    <message>
        <source>Work-item</source>
        <translation>Раб. элемент</translation>
    </message>
    <message>
        <source>Its global id, such as 17 or 3, 5. Press Enter to follow it.</source>
        <translation>Его глобальный id, например 17 или 3, 5. Нажмите Enter, чтобы проследить его.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>State of the debugger</source>
        <translation>Состояние отладчика</translation>
    </message>
    <message>
        <source>Values at this step</source>
        <translation>Значения на этом шаге</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Элемент</translation>
    </message>
    <message>
        <source>The work-item has ended.</source>
        <translation>Рабочий элемент завершился.</translation>
    </message>
    <message>
        <source>The recording ends here, but the work-item goes on.</source>
        <translation>Запись здесь кончается, но рабочий элемент продолжает работу.</translation>
    </message>
    <message>
        <source>Step %L1 of over %L2. The marked line runs next.</source>
        <translation>Шаг %L1 из более чем %L2. Далее выполнится отмеченная строка.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2. The marked line runs next.</source>
        <translation>Шаг %L1 из %L2. Далее выполнится отмеченная строка.</translation>
    </message>
    <message>
        <source>Atomics may come in another order in each run.</source>
        <translation>Порядок атомарных операций может меняться от прогона к прогону.</translation>
    </message>
    <message>
        <source>Only some of the writes of %1</source>
        <translation>Лишь часть записей в %1</translation>
    </message>
    <message>
        <source>No kernel writes %1</source>
        <translation>Ни одно ядро не записывает %1</translation>
    </message>
    <message>
        <source>The last %1 writes of %2</source>
        <translation>Последние записи в %2 (%1)</translation>
    </message>
    <message>
        <source>Writes of %1</source>
        <translation>Записи в %1</translation>
    </message>
    <message>
        <source>Launch %4, %3, line %2: %1</source>
        <translation>Запуск %4, %3, строка %2: %1</translation>
    </message>
    <message>
        <source>This line reads and writes</source>
        <translation>Эта строка читает и пишет</translation>
    </message>
    <message>
        <source>Why this value? Go to the line that wrote it.</source>
        <translation>Откуда это значение? Перейти к строке, которая его записала.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Переменные</translation>
    </message>
    <message>
        <source>Local memory</source>
        <translation>Локальная память</translation>
    </message>
    <message>
        <source>The rest of the group</source>
        <translation>Остальная группа</translation>
    </message>
    <message>
        <source>Record it up to this step</source>
        <translation>Записать её до этого шага</translation>
    </message>
    <message>
        <source>The run is long, so it is recorded in parts. Local memory and the group&apos;s values need this part.</source>
        <translation>Прогон длинный, поэтому он записывается частями. Для локальной памяти и значений группы нужна эта часть.</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Стек вызовов</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
</context>
<context>
    <name>clwb::DebugViews</name>
    <message>
        <source>The rest of the group is not recorded this far. Choose “Record it up to this step” on the right.</source>
        <translation>Остальная группа до этого места не записана. Выберите справа «Записать её до этого шага».</translation>
    </message>
    <message>
        <source>Views of the group</source>
        <translation>Виды группы</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Memory accesses</source>
        <translation>Обращения к памяти</translation>
    </message>
</context>
<context>
    <name>clwb::Debugger</name>
    <message>
        <source>Recording…</source>
        <translation>Идёт запись…</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>Вычисление…</translation>
    </message>
    <message>
        <source>%1 is out of bounds</source>
        <translation>%1 — за границами массива</translation>
    </message>
    <message>
        <source>No work-item stops at a breakpoint, so this is the start of the first.</source>
        <translation>Ни один рабочий элемент не доходит до точки останова, поэтому показано начало первого.</translation>
    </message>
    <message>
        <source>This loop has gone round thousands of times. Step back to see why it does not end.</source>
        <translation>Этот цикл повторился тысячи раз. Шагайте назад, чтобы понять, почему он не кончается.</translation>
    </message>
    <message>
        <source>No loop goes round very often, so the launch may just need a longer time limit.</source>
        <translation>Ни один цикл не повторяется очень много раз; возможно, запуску просто нужно больше времени.</translation>
    </message>
    <message>
        <source>Why this value?</source>
        <translation>Откуда это значение?</translation>
    </message>
    <message>
        <source>Debug the loop that does not end</source>
        <translation>Отладить бесконечный цикл</translation>
    </message>
    <message>
        <source>Debug this work-item</source>
        <translation>Отладить этот рабочий элемент</translation>
    </message>
    <message>
        <source>Debug the other work-item</source>
        <translation>Отладить другой рабочий элемент</translation>
    </message>
    <message>
        <source>Looking for the writes…</source>
        <translation>Поиск записей…</translation>
    </message>
    <message>
        <source>Work-item %1 wrote %2, before the part of the run that is recorded.</source>
        <translation>Рабочий элемент %1 записал %2 раньше записанной части прогона.</translation>
    </message>
    <message>
        <source>Nothing has written %1 before this step.</source>
        <translation>До этого шага в %1 ничего не записывалось.</translation>
    </message>
</context>
<context>
    <name>clwb::DeviceBox</name>
    <message>
        <source>Device</source>
        <translation>Устройство</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Поиск устройств…</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Нет устройств</translation>
    </message>
</context>
<context>
    <name>clwb::DevicesPage</name>
    <message>
        <source>Only differences</source>
        <translation>Только различия</translation>
    </message>
    <message>
        <source>Device to show</source>
        <translation>Показываемое устройство</translation>
    </message>
    <message>
        <source>Device to compare with</source>
        <translation>Устройство для сравнения</translation>
    </message>
    <message>
        <source>Search the properties</source>
        <translation>Поиск по свойствам</translation>
    </message>
    <message>
        <source>Search, such as “local mem” or “fp64”</source>
        <translation>Поиск, например «local mem» или «fp64»</translation>
    </message>
    <message>
        <source>State of OpenCL</source>
        <translation>Состояние OpenCL</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Look Again</source>
        <translation>Обновить</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Сравнить с…</translation>
    </message>
    <message>
        <source>%1 (a platform with no device)</source>
        <translation>%1 (платформа без устройств)</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Поиск устройств…</translation>
    </message>
    <message>
        <source>No OpenCL device can be used. You can still edit and save kernels.</source>
        <translation>Нет пригодных устройств OpenCL. Редактировать и сохранять ядра по-прежнему можно.</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Свойство</translation>
    </message>
    <message>
        <source>Asking the remote hosts…</source>
        <translation>Опрос удалённых узлов…</translation>
    </message>
</context>
<context>
    <name>clwb::DoctorPage</name>
    <message>
        <source>Doctor</source>
        <translation>Доктор</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Объяснить ошибку</translation>
    </message>
    <message>
        <source>API experiments</source>
        <translation>Опыты с API</translation>
    </message>
    <message>
        <source>Reports of other machines</source>
        <translation>Отчёты других компьютеров</translation>
    </message>
</context>
<context>
    <name>clwb::Document</name>
    <message>
        <source>%1 is not a regular file.</source>
        <translation>%1 — не обычный файл.</translation>
    </message>
    <message>
        <source>Unsaved text cannot be recovered after a crash. %1</source>
        <translation>При сбое несохранённый текст будет потерян. %1</translation>
    </message>
    <message>
        <source>This is a binary for one driver. It can be run and timed, but not edited.</source>
        <translation>Это двоичный код для одного драйвера. Его можно выполнять и замерять, но не редактировать.</translation>
    </message>
    <message>
        <source>This is SPIR-V. Its kernels can be run and timed, but not edited.</source>
        <translation>Это SPIR-V. Его ядра можно выполнять и замерять, но не редактировать.</translation>
    </message>
    <message>
        <source>%1 is a compiled program, and cannot be edited or saved here.</source>
        <translation>%1 — скомпилированная программа, здесь её нельзя ни изменить, ни сохранить.</translation>
    </message>
</context>
<context>
    <name>clwb::EditorActions</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Повторить</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Найти…</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Заменить…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Найти &amp;далее</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Найти &amp;ранее</translation>
    </message>
    <message>
        <source>&amp;Go to Line…</source>
        <translation>Перейти к &amp;строке…</translation>
    </message>
    <message>
        <source>Toggle Co&amp;mment</source>
        <translation>Переключить ко&amp;мментарий</translation>
    </message>
    <message>
        <source>Complete &amp;Word</source>
        <translation>Допо&amp;лнить слово</translation>
    </message>
    <message>
        <source>&amp;Help at Cursor</source>
        <translation>Справка по слов&amp;у</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Увели&amp;чить шрифт</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Умень&amp;шить шрифт</translation>
    </message>
    <message>
        <source>Reset &amp;Zoom</source>
        <translation>О&amp;бычный шрифт</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>Следу&amp;ющая вкладка</translation>
    </message>
    <message>
        <source>Previous Ta&amp;b</source>
        <translation>Пред&amp;ыдущая вкладка</translation>
    </message>
    <message>
        <source>Go to Line</source>
        <translation>Переход к строке</translation>
    </message>
    <message>
        <source>Line (1 to %1):</source>
        <translation>Строка (от 1 до %1):</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Пере&amp;йти к определению</translation>
    </message>
    <message>
        <source>Go Bac&amp;k</source>
        <translation>Вернутьс&amp;я</translation>
    </message>
    <message>
        <source>Find U&amp;ses…</source>
        <translation>Найти &amp;использования…</translation>
    </message>
    <message>
        <source>Out&amp;line…</source>
        <translation>С&amp;труктура…</translation>
    </message>
    <message>
        <source>Ren&amp;ame…</source>
        <translation>П&amp;ереименовать…</translation>
    </message>
    <message>
        <source>Format the File</source>
        <translation>Форматировать файл</translation>
    </message>
    <message>
        <source>Appl&amp;y the Compiler&apos;s Fix</source>
        <translation>Применит&amp;ь исправление компилятора</translation>
    </message>
</context>
<context>
    <name>clwb::EditorPage</name>
    <message>
        <source>Rel&amp;oad</source>
        <translation>Пере&amp;загрузить</translation>
    </message>
    <message>
        <source>&amp;Keep My Text</source>
        <translation>&amp;Оставить мой текст</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>С&amp;крыть</translation>
    </message>
    <message>
        <source>Notice about the file</source>
        <translation>Уведомление о файле</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving overwrites its changes.</source>
        <translation>Другая программа изменила %1. Сохранение перезапишет её изменения.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Kernels and experiments (*.cl *.h *.clwb);;All files (*)</source>
        <translation>Ядра и эксперименты (*.cl *.h *.clwb);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Несохранённые изменения</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Сохранить изменения в %1?</translation>
    </message>
    <message>
        <source>Save Anyway?</source>
        <translation>Всё равно сохранить?</translation>
    </message>
    <message>
        <source>Text of %1</source>
        <translation>Текст %1</translation>
    </message>
    <message>
        <source>Another program has changed %1, and you have unsaved edits.</source>
        <translation>Другая программа изменила %1, а у вас есть несохранённые правки.</translation>
    </message>
    <message>
        <source>%1 was removed or can no longer be read. Save to keep this text.</source>
        <translation>Файл %1 удалён или больше не читается. Сохраните текст, чтобы не потерять его.</translation>
    </message>
    <message>
        <source>Tab indents. To leave the text, press Esc and then Tab.</source>
        <translation>Tab делает отступ. Чтобы выйти из текста, нажмите Esc, а затем Tab.</translation>
    </message>
    <message>
        <source>%1 has mixed line endings. Saving converts them all to the most common one.</source>
        <translation>В %1 разные окончания строк. При сохранении все строки получат самое частое из них.</translation>
    </message>
    <message>
        <source>%1 has bytes that cannot be edited as Unicode text. Saving replaces them permanently.</source>
        <translation>В %1 есть байты, которые нельзя редактировать как текст Юникода. Сохранение заменит их безвозвратно.</translation>
    </message>
</context>
<context>
    <name>clwb::EditorTabs</name>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Открытые файлы</translation>
    </message>
    <message>
        <source>%1 is among the files that come with CL Workbench. Save in another folder.</source>
        <translation>%1 находится среди файлов, поставляемых с CL Workbench. Сохраните в другую папку.</translation>
    </message>
    <message>
        <source>%1 has unsaved changes in another tab. Close that tab first.</source>
        <translation>У %1 есть несохранённые изменения в другой вкладке. Сначала закройте её.</translation>
    </message>
    <message>
        <source>%1 *</source>
        <translation>%1 *</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Ещё не сохранено</translation>
    </message>
    <message>
        <source>No file is open.
Use the File menu to open a kernel or an example.</source>
        <translation>Нет открытых файлов.
Откройте ядро или пример через меню «Файл».</translation>
    </message>
    <message>
        <source>%1 is the name of an untitled tab. Choose another name.</source>
        <translation>%1 — имя вкладки с новым, ещё не сохранённым текстом. Выберите другое имя.</translation>
    </message>
</context>
<context>
    <name>clwb::ExchangeMenus</name>
    <message>
        <source>&amp;Trace…</source>
        <translation>&amp;Трасса…</translation>
    </message>
    <message>
        <source>Import a Trace</source>
        <translation>Импорт трассы</translation>
    </message>
    <message>
        <source>Kernel &amp;Capture…</source>
        <translation>&amp;Снимок ядра…</translation>
    </message>
    <message>
        <source>Choose the Folder of the Capture</source>
        <translation>Выберите папку снимка</translation>
    </message>
    <message>
        <source>&amp;Trace of the Last Run…</source>
        <translation>&amp;Трасса последнего прогона…</translation>
    </message>
    <message>
        <source>Export the Trace</source>
        <translation>Экспорт трассы</translation>
    </message>
    <message>
        <source>C&amp;LHPP Program…</source>
        <translation>&amp;Программа на CLHPP…</translation>
    </message>
    <message>
        <source>P&amp;yOpenCL Script…</source>
        <translation>С&amp;крипт на PyOpenCL…</translation>
    </message>
    <message>
        <source>Traces (*.json);;All files (*)</source>
        <translation>Трассы (*.json);;Все файлы (*)</translation>
    </message>
    <message>
        <source>Reading the trace…</source>
        <translation>Чтение трассы…</translation>
    </message>
    <message>
        <source>Writing the trace…</source>
        <translation>Запись трассы…</translation>
    </message>
    <message>
        <source>Saved the trace as %1</source>
        <translation>Трасса сохранена как %1</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n experiment(s) in %1</source>
        <translation>
            <numerusform>В %1 сохранён %n эксперимент</numerusform>
            <numerusform>В %1 сохранено %n эксперимента</numerusform>
            <numerusform>В %1 сохранено %n экспериментов</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved the program in %1</source>
        <translation>Программа сохранена в %1</translation>
    </message>
    <message>
        <source>Writing the program…</source>
        <translation>Запись программы…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>The device is busy. Try again when the run has ended.</source>
        <translation>Устройство занято. Повторите, когда прогон закончится.</translation>
    </message>
    <message>
        <source>Choose Where to Create the Experiment&apos;s Folder</source>
        <translation>Выберите, где создать папку эксперимента</translation>
    </message>
    <message>
        <source>Choose Where to Create the Program&apos;s Folder</source>
        <translation>Выберите, где создать папку программы</translation>
    </message>
</context>
<context>
    <name>clwb::ExperimentForm</name>
    <message>
        <source>Choose a file</source>
        <translation>Выбрать файл</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>Выбор файла</translation>
    </message>
</context>
<context>
    <name>clwb::ExplainView</name>
    <message>
        <source>Error to explain</source>
        <translation>Ошибка для объяснения</translation>
    </message>
    <message>
        <source>Type a code or a name, such as -54 or CL_OUT_OF_RESOURCES, or paste a program&apos;s error output or a build log.</source>
        <translation>Введите код или имя, например -54 или CL_OUT_OF_RESOURCES, либо вставьте сообщения программы или журнал сборки.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Объяснение</translation>
    </message>
    <message>
        <source>What it means, which calls return it and its usual causes will show here.</source>
        <translation>Здесь появится, что означает ошибка, какие вызовы её возвращают и каковы её обычные причины.</translation>
    </message>
</context>
<context>
    <name>clwb::FeedbackView</name>
    <message>
        <source>Result of the check</source>
        <translation>Результат проверки</translation>
    </message>
    <message>
        <source>Checking your answer on new random inputs…</source>
        <translation>Ваш ответ проверяется на новых случайных данных…</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Зачтено.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Остановлено.</translation>
    </message>
    <message>
        <source>It does not build yet.</source>
        <translation>Пока не собирается.</translation>
    </message>
    <message>
        <source>Not passed: the results are right, but a check had to be skipped.</source>
        <translation>Не зачтено: результаты верны, но одну из проверок пришлось пропустить.</translation>
    </message>
    <message>
        <source>Not passed yet.</source>
        <translation>Пока не зачтено.</translation>
    </message>
    <message>
        <source>Your program gives the right values.</source>
        <translation>Ваша программа выдаёт верные значения.</translation>
    </message>
    <message>
        <source>Show the timeline</source>
        <translation>Показать хронологию</translation>
    </message>
    <message>
        <source>Cases passed: %1 of %2</source>
        <translation>Пройдено случаев: %1 из %2</translation>
    </message>
    <message>
        <source>Debug the smallest failing case</source>
        <translation>Отладить наименьший случай с ошибкой</translation>
    </message>
    <message>
        <source>(%1). Run (F5) now repeats it too.</source>
        <translation>(%1). Теперь его повторяет и команда «Выполнить (F5)».</translation>
    </message>
    <message>
        <source>You have changed the answer since it passed. Check it again (F6), or [restore the one that passed](restore:).</source>
        <translation>Вы изменили ответ после того, как он был принят. Проверьте его снова (F6) или [верните принятый ответ](restore:).</translation>
    </message>
    <message>
        <source>Your program is not right yet.</source>
        <translation>Программа пока работает неверно.</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>от 0 до %1</translation>
    </message>
    <message>
        <source>(%1). Find Faults (F7) now repeats it too.</source>
        <translation>(%1). Теперь его повторяет и поиск ошибок (F7).</translation>
    </message>
    <message>
        <source>In another case:</source>
        <translation>В другом случае:</translation>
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
        <translation>Выбрать файл</translation>
    </message>
    <message>
        <source>Choose a file: %1</source>
        <translation>Выбрать файл: %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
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
        <translation>Найти</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Aa</source>
        <translation>Aa</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Учитывать регистр</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Слово</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Только целые слова</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Регулярное выражение</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Поиск и замена</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Предыдущее совпадение</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Следующее совпадение</translation>
    </message>
    <message>
        <source>Close the find bar</source>
        <translation>Закрыть панель поиска</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Replace this match</source>
        <translation>Заменить это совпадение</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Заменить все</translation>
    </message>
    <message>
        <source>Replace all matches</source>
        <translation>Заменить все совпадения</translation>
    </message>
    <message>
        <source>Invalid pattern</source>
        <translation>Неверный шаблон</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>Не найдено</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Найдено: %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Replaced: %1</source>
        <translation>Заменено: %1</translation>
    </message>
</context>
<context>
    <name>clwb::GradePage</name>
    <message>
        <source>Partial credit</source>
        <translation>Частичные баллы</translation>
    </message>
    <message>
        <source>Save Grades and Feedback…</source>
        <translation>Сохранить оценки и отзывы…</translation>
    </message>
    <message>
        <source>Every answer is run again, in a sandbox, on the same new inputs.</source>
        <translation>Каждый ответ выполняется заново в песочнице, на одних и тех же новых данных.</translation>
    </message>
    <message>
        <source>Where the class fails</source>
        <translation>Где ошибается группа</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>The answer, beside those that are similar</source>
        <translation>Ответ рядом с похожими на него</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>Работы</translation>
    </message>
    <message>
        <source>A folder, or the zip that Moodle or Canvas gives</source>
        <translation>Папка или zip-архив, который выдаёт Moodle или Canvas</translation>
    </message>
    <message>
        <source>Zip…</source>
        <translation>Zip-архив…</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>Zip-архивы (*.zip)</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Папка…</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Список студентов</translation>
    </message>
    <message>
        <source>Optional: a CSV file with names and ids</source>
        <translation>Необязательно: файл CSV с именами и идентификаторами</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Файл…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.txt)</source>
        <translation>Таблицы (*.csv *.txt)</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Оценить</translation>
    </message>
    <message>
        <source>Choose the hand-ins first.</source>
        <translation>Сначала выберите работы.</translation>
    </message>
    <message>
        <source>Answers graded: %1 of %2</source>
        <translation>Оценено ответов: %1 из %2</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Оценивание…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The saved report lists the other problems.</source>
        <translation>Остальные проблемы перечислены в сохранённом отчёте.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Студент</translation>
    </message>
    <message>
        <source>Open in</source>
        <translation>Где открыть</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Баллы</translation>
    </message>
    <message>
        <source>Similar to</source>
        <translation>Сходство с</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>Отладчик</translation>
    </message>
    <message>
        <source>Save Grades and Feedback</source>
        <translation>Сохранить оценки и отзывы</translation>
    </message>
    <message>
        <source>Written: %1</source>
        <translation>Записано: %1</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Optional: their numbers or ids, such as 1 2 reduction</source>
        <translation>Необязательно: номера или идентификаторы, например 1 2 reduction</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
</context>
<context>
    <name>clwb::GroupView</name>
    <message>
        <source>Watch</source>
        <translation>Наблюдение</translation>
    </message>
    <message>
        <source>Watch a variable or an expression</source>
        <translation>Переменная или выражение</translation>
    </message>
    <message>
        <source>A variable follows each step. For an expression, press Enter on each line where you want it.</source>
        <translation>Переменная обновляется на каждом шаге. Для выражения нажимайте Enter на каждой нужной строке.</translation>
    </message>
    <message>
        <source>Values across the group</source>
        <translation>Значения по группе</translation>
    </message>
    <message>
        <source>Group %1 is not recorded this far</source>
        <translation>Группа %1 до этого места не записана</translation>
    </message>
    <message>
        <source>Press Enter to evaluate it on this line:</source>
        <translation>Enter вычислит его на этой строке:</translation>
    </message>
    <message>
        <source>Group %1: %2 of %3 are here</source>
        <translation>Группа %1: здесь %2 из %3</translation>
    </message>
</context>
<context>
    <name>clwb::HandTuning</name>
    <message>
        <source>Use This Device&apos;s Best</source>
        <translation>Взять лучшее для устройства</translation>
    </message>
    <message>
        <source>Result of tuning by hand</source>
        <translation>Результат ручного подбора</translation>
    </message>
    <message>
        <source>Choose parameters on the Search tab.</source>
        <translation>Выберите параметры на вкладке «Поиск».</translation>
    </message>
    <message>
        <source>Move a slider, and the kernel is built and timed with that value.</source>
        <translation>Сдвиньте ползунок, и ядро будет собрано и замерено с этим значением.</translation>
    </message>
    <message>
        <source>Slider of %1</source>
        <translation>Ползунок %1</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Значение %1</translation>
    </message>
</context>
<context>
    <name>clwb::HeatMap</name>
    <message>
        <source>Heat map</source>
        <translation>Тепловая карта</translation>
    </message>
    <message>
        <source>Best correct time</source>
        <translation>Лучшее время верных</translation>
    </message>
    <message>
        <source>These have too many values for a heat map.</source>
        <translation>У них слишком много значений для тепловой карты.</translation>
    </message>
    <message>
        <source>A heat map of two parameters will show here.</source>
        <translation>Здесь появится тепловая карта двух параметров.</translation>
    </message>
    <message>
        <source>A heat map needs two different parameters that vary.</source>
        <translation>Для тепловой карты нужны два разных параметра, значения которых меняются.</translation>
    </message>
    <message>
        <source>A ring marks the best pair. A cross means that every try failed, and a blank means not tried.</source>
        <translation>Кольцом отмечена лучшая пара, крестом — дававшая только сбои; пустая клетка — пару не пробовали.</translation>
    </message>
</context>
<context>
    <name>clwb::HistoryChart</name>
    <message>
        <source>History of runs</source>
        <translation>История прогонов</translation>
    </message>
    <message>
        <source>Each run of this experiment will show here.</source>
        <translation>Здесь появятся все прогоны этого эксперимента.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Прогон</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>база</translation>
    </message>
    <message>
        <source>Kernel time by events (%1)</source>
        <translation>Время ядра по событиям (%1)</translation>
    </message>
</context>
<context>
    <name>clwb::HostsBar</name>
    <message>
        <source>Remote host</source>
        <translation>Удалённый узел</translation>
    </message>
    <message>
        <source>user@host, as for ssh</source>
        <translation>user@host, как для ssh</translation>
    </message>
    <message>
        <source>Path of clwb-worker on that host</source>
        <translation>Путь к clwb-worker на этом узле</translation>
    </message>
    <message>
        <source>Path of clwb-worker (optional)</source>
        <translation>Путь к clwb-worker (необязательно)</translation>
    </message>
    <message>
        <source>Problem with the remote host</source>
        <translation>Проблема с удалённым узлом</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Add another machine&apos;s devices to the list. ssh must log in without a password.</source>
        <translation>Добавить в список устройства другого компьютера. Вход по ssh должен работать без пароля.</translation>
    </message>
</context>
<context>
    <name>clwb::ImportanceChart</name>
    <message>
        <source>Importance of the parameters</source>
        <translation>Важность параметров</translation>
    </message>
    <message>
        <source>Importance, %</source>
        <translation>Важность, %</translation>
    </message>
    <message>
        <source>How much each parameter matters will show here.</source>
        <translation>Здесь будет показано, насколько важен каждый параметр.</translation>
    </message>
    <message>
        <source>How much of the variation in time between correct tries is due to each parameter.</source>
        <translation>Вклад каждого параметра в различия времени между верными попытками.</translation>
    </message>
</context>
<context>
    <name>clwb::IsaPage</name>
    <message>
        <source>Source</source>
        <translation>Исходный текст</translation>
    </message>
    <message>
        <source>Assembly for the target</source>
        <translation>Ассемблер для цели</translation>
    </message>
    <message>
        <source>Comparison of targets</source>
        <translation>Сравнение целей</translation>
    </message>
    <message>
        <source>Occupancy chart</source>
        <translation>График занятости</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Kernel to show</source>
        <translation>Показываемое ядро</translation>
    </message>
    <message>
        <source>About the assembly</source>
        <translation>Об ассемблере</translation>
    </message>
    <message>
        <source>Work-items in a group</source>
        <translation>Рабочих элементов в группе</translation>
    </message>
    <message>
        <source>Occupancy, %</source>
        <translation>Занятость, %</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>Компиляция…</translation>
    </message>
    <message>
        <source>Compiled here, without that GPU. Its own driver may compile it somewhat differently.</source>
        <translation>Скомпилировано здесь, без этого GPU. Его собственный драйвер может дать несколько иной код.</translation>
    </message>
    <message>
        <source>The occupancy is not known.</source>
        <translation>Занятость неизвестна.</translation>
    </message>
</context>
<context>
    <name>clwb::LadderView</name>
    <message>
        <source>The offload ladder</source>
        <translation>Лестница переноса</translation>
    </message>
    <message>
        <source>Progress up the ladder</source>
        <translation>Ход подъёма по лестнице</translation>
    </message>
    <message>
        <source>What the ladder shows</source>
        <translation>Что показывает лестница</translation>
    </message>
    <message>
        <source>Copying and computing are timed by events, and the rest by the host&apos;s clock.</source>
        <translation>Копирование и вычисления замерены по событиям, остальное — по часам хоста.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>real time</source>
        <translation>реальное время</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Climb the Ladder</source>
        <translation>Пройти лестницу</translation>
    </message>
    <message>
        <source>Why can a GPU be slower than the CPU? Press Climb the Ladder to decode the same speech in six steps, from the first naive port to the tuned kernel.</source>
        <translation>Почему GPU бывает медленнее CPU? Нажмите «Пройти лестницу»: одна и та же речь будет декодирована на шести ступенях, от первого наивного переноса до оптимизированного ядра.</translation>
    </message>
    <message>
        <source>µs per sample, in one run</source>
        <translation>мкс на отсчёт, за один прогон</translation>
    </message>
</context>
<context>
    <name>clwb::LanguageServer</name>
    <message>
        <source>clangd has stopped. Try again.</source>
        <translation>clangd завершил работу. Повторите попытку.</translation>
    </message>
    <message>
        <source>This needs clangd. Install the package clangd, or LLVM.</source>
        <translation>Для этого нужен clangd. Установите пакет clangd или LLVM.</translation>
    </message>
</context>
<context>
    <name>clwb::LaunchPanel</name>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Add Step</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Remove Step</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Эталон</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Шаг %1 из %2: %3</translation>
    </message>
    <message>
        <source>Open a kernel or an example.</source>
        <translation>Откройте ядро или пример.</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Запуск</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Launch (not saved)</source>
        <translation>Запуск (не сохранено)</translation>
    </message>
    <message>
        <source>This workload launches its kernels itself. F5 checks them against the reference and times them.</source>
        <translation>Эта прикладная задача сама запускает свои ядра. F5 сверяет их с эталоном и замеряет время.</translation>
    </message>
    <message>
        <source>There is no device to build on.</source>
        <translation>Нет устройства для сборки.</translation>
    </message>
    <message>
        <source>The arguments will show once the source builds and has a kernel. Build options and include folders are under Settings.</source>
        <translation>Аргументы появятся, когда код соберётся и в нём будет ядро. Опции сборки и папки #include находятся в разделе «Настройки».</translation>
    </message>
</context>
<context>
    <name>clwb::LessonPanel</name>
    <message>
        <source>Text of the lesson</source>
        <translation>Текст урока</translation>
    </message>
    <message>
        <source>&amp;Check Answer</source>
        <translation>Проверить &amp;ответ</translation>
    </message>
    <message>
        <source>Check Answer (F6)</source>
        <translation>Проверить ответ (F6)</translation>
    </message>
    <message>
        <source>Saves your answer, and tests it on new random inputs.</source>
        <translation>Сохраняет ваш ответ и проверяет его на новых случайных данных.</translation>
    </message>
    <message>
        <source>Open a &amp;Hint</source>
        <translation>Открыть &amp;подсказку</translation>
    </message>
    <message>
        <source>Show &amp;Accesses</source>
        <translation>Показать о&amp;бращения</translation>
    </message>
    <message>
        <source>Draws which work-item touches which element, step by step.</source>
        <translation>Шаг за шагом рисует, какой рабочий элемент к какой ячейке обращается.</translation>
    </message>
    <message>
        <source>Ani&amp;mate</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>&amp;Previous Lesson</source>
        <translation>Пре&amp;дыдущий урок</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>С&amp;ледующий урок</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Show the S&amp;olution…</source>
        <translation>Показать &amp;решение…</translation>
    </message>
    <message>
        <source>Clos&amp;e the Lesson</source>
        <translation>Закр&amp;ыть урок</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>Подсказка %1 из %2</translation>
    </message>
    <message>
        <source>Model-translated from English.</source>
        <translation>Перевод с английского выполнен языковой моделью.</translation>
    </message>
    <message>
        <source>On a CPU</source>
        <translation>На CPU</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Задание</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Hint (%1 left)</source>
        <translation>Подсказка (%1)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>You have not passed this lesson yet. Show its solution?</source>
        <translation>Этот урок ещё не зачтён. Показать решение?</translation>
    </message>
    <message>
        <source>Animate</source>
        <translation>Анимация</translation>
    </message>
    <message>
        <source>Show Accesses</source>
        <translation>Показать обращения</translation>
    </message>
    <message>
        <source>&amp;Restore the Starter Code</source>
        <translation>Вернуть &amp;заготовку</translation>
    </message>
    <message>
        <source>Clang is not installed, so the check looks at results only.</source>
        <translation>Clang не установлен, поэтому проверяются только результаты.</translation>
    </message>
    <message>
        <source>Restore the Answer &amp;That Passed</source>
        <translation>Вернуть за&amp;чтённый ответ</translation>
    </message>
    <message>
        <source>Overview of the Course</source>
        <translation>Общий обзор курса</translation>
    </message>
    <message>
        <source>Task:</source>
        <translation>Задание:</translation>
    </message>
    <message>
        <source>The lesson has changed since you passed it. Check your answer again.</source>
        <translation>Урок изменился с тех пор, как был зачтён. Проверьте ответ ещё раз.</translation>
    </message>
</context>
<context>
    <name>clwb::Library</name>
    <message>
        <source>Open Exa&amp;mple</source>
        <translation>Открыть при&amp;мер</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Открыть не&amp;давние</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Очистить список</translation>
    </message>
</context>
<context>
    <name>clwb::LimitsPage</name>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Peaks of the device</source>
        <translation>Пики устройства</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Peaks and probes</source>
        <translation>Пики и микротесты</translation>
    </message>
    <message>
        <source>Measuring… Other work on the device lowers the figures.</source>
        <translation>Идёт измерение… Другая работа на устройстве занижает результаты.</translation>
    </message>
    <message>
        <source>There is no device to measure.</source>
        <translation>Нет устройства для измерения.</translation>
    </message>
    <message>
        <source>The peaks of this device have not been measured.</source>
        <translation>Пики этого устройства не измерены.</translation>
    </message>
    <message>
        <source>%1 on floats · %2 from memory · %3 to start a kernel</source>
        <translation>%1 на float · %2 из памяти · %3 до старта ядра</translation>
    </message>
    <message>
        <source>FLOP/s</source>
        <translation>флопс</translation>
    </message>
    <message>
        <source>B/s</source>
        <translation>Б/с</translation>
    </message>
    <message>
        <source>Measure &amp;Peaks</source>
        <translation>&amp;Измерить пики</translation>
    </message>
    <message>
        <source>Run Pro&amp;bes</source>
        <translation>&amp;Микротесты</translation>
    </message>
</context>
<context>
    <name>clwb::LineProfiler</name>
    <message>
        <source>Profile &amp;Lines</source>
        <translation>Профилировать с&amp;троки</translation>
    </message>
    <message>
        <source>Profile Lines</source>
        <translation>Профилировать строки</translation>
    </message>
    <message>
        <source>Profiling…</source>
        <translation>Профилирование…</translation>
    </message>
    <message>
        <source>Make this change</source>
        <translation>Внести это изменение</translation>
    </message>
    <message>
        <source>Try it on a copy</source>
        <translation>Опробовать на копии</translation>
    </message>
    <message>
        <source>Counts each line&apos;s work, and estimates its share of the time (F4).</source>
        <translation>Подсчитывает работу каждой строки и оценивает её долю времени (F4).</translation>
    </message>
</context>
<context>
    <name>clwb::LinesPage</name>
    <message>
        <source>Work of each line</source>
        <translation>Работа каждой строки</translation>
    </message>
    <message>
        <source>About the line profile</source>
        <translation>О профиле строк</translation>
    </message>
    <message>
        <source>Advice on lines</source>
        <translation>Советы по строкам</translation>
    </message>
    <message>
        <source>Shows which lines take the time, and what to change. The editor then shows it too.</source>
        <translation>Показывает, на какие строки уходит время и что изменить. Потом это видно и в редакторе.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
</context>
<context>
    <name>clwb::LoadPanel</name>
    <message>
        <source>Seconds into the run</source>
        <translation>Секунды от начала прогона</translation>
    </message>
    <message>
        <source>computing</source>
        <translation>вычисления</translation>
    </message>
    <message>
        <source>computing %L1 %</source>
        <translation>вычисления %L1 %</translation>
    </message>
    <message>
        <source>copying</source>
        <translation>копирование</translation>
    </message>
    <message>
        <source>copying %L1 %</source>
        <translation>копирование %L1 %</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 МГц</translation>
    </message>
    <message>
        <source>Highest: %1.</source>
        <translation>Максимум: %1.</translation>
    </message>
    <message>
        <source>Load, %</source>
        <translation>Загрузка, %</translation>
    </message>
    <message>
        <source>GPU load</source>
        <translation>Загрузка GPU</translation>
    </message>
    <message>
        <source>Load figures</source>
        <translation>Показатели загрузки</translation>
    </message>
    <message>
        <source>This device is not a GPU, so its load, clock and memory use cannot be read.</source>
        <translation>Это устройство — не GPU, поэтому данных о его загрузке, частоте и памяти нет.</translation>
    </message>
    <message>
        <source>This GPU&apos;s load cannot be read: NVML, sysfs and DRM&apos;s fdinfo do not report it.</source>
        <translation>Данных о загрузке этого GPU нет: их не дают ни NVML, ни sysfs, ни fdinfo подсистемы DRM.</translation>
    </message>
    <message>
        <source>The GPU&apos;s load appears here during runs of at least a few tenths of a second. Add repeats to make a run longer.</source>
        <translation>Загрузка GPU появится здесь, если прогон длится хотя бы несколько десятых секунды. Чтобы удлинить прогон, увеличьте число замеров.</translation>
    </message>
    <message>
        <source>clock, % of %1 MHz</source>
        <translation>частота, % от %1 МГц</translation>
    </message>
    <message>
        <source>memory, % of %1</source>
        <translation>память, % от %1</translation>
    </message>
    <message>
        <source>%1 Source: %2, with no figure for copying.</source>
        <translation>%1 Источник: %2; данных о копировании нет.</translation>
    </message>
    <message>
        <source>%1 Source: %2.</source>
        <translation>%1 Источник: %2.</translation>
    </message>
    <message>
        <source>power, % of %1 W</source>
        <translation>мощность, % от %1 Вт</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 Вт</translation>
    </message>
</context>
<context>
    <name>clwb::LogPanel</name>
    <message>
        <source>Build log</source>
        <translation>Журнал сборки</translation>
    </message>
    <message>
        <source>State of the build</source>
        <translation>Состояние сборки</translation>
    </message>
    <message>
        <source>Compiler Output</source>
        <translation>Вывод компилятора</translation>
    </message>
    <message>
        <source>building…</source>
        <translation>сборка…</translation>
    </message>
    <message>
        <source>built in %1</source>
        <translation>собрано за %1</translation>
    </message>
    <message>
        <source>errors: %L1</source>
        <translation>ошибок: %L1</translation>
    </message>
    <message>
        <source>warnings: %L1</source>
        <translation>предупреждений: %L1</translation>
    </message>
</context>
<context>
    <name>clwb::LpcnetPage</name>
    <message>
        <source>Speech or stream</source>
        <translation>Речь или поток</translation>
    </message>
    <message>
        <source>Sound and streams (*.wav *.flac *.ogg *.bits)</source>
        <translation>Звук и потоки (*.wav *.flac *.ogg *.bits)</translation>
    </message>
    <message>
        <source>The bundled clip</source>
        <translation>Встроенная запись</translation>
    </message>
    <message>
        <source>Codebooks</source>
        <translation>Кодовые книги</translation>
    </message>
    <message>
        <source>Codebooks (*.f32 *.c *.gz)</source>
        <translation>Кодовые книги (*.f32 *.c *.gz)</translation>
    </message>
    <message>
        <source>The bundled codebooks</source>
        <translation>Встроенные книги</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Модель</translation>
    </message>
    <message>
        <source>Models (*.f32 *.c *.gz)</source>
        <translation>Модели (*.f32 *.c *.gz)</translation>
    </message>
    <message>
        <source>The bundled model</source>
        <translation>Встроенная модель</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Декодировать</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Input:</source>
        <translation>Вход:</translation>
    </message>
    <message>
        <source>Codebooks:</source>
        <translation>Кодовые книги:</translation>
    </message>
    <message>
        <source>Model:</source>
        <translation>Модель:</translation>
    </message>
    <message>
        <source>Save the decoded speech or the stream</source>
        <translation>Сохранить декодированную речь или поток</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>Time of each stage</source>
        <translation>Время каждого этапа</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Этап</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>Encoding: %p %</source>
        <translation>Кодирование: %p %</translation>
    </message>
    <message>
        <source>Decoding: %p %</source>
        <translation>Декодирование: %p %</translation>
    </message>
    <message>
        <source>host</source>
        <translation>хост</translation>
    </message>
    <message>
        <source>write to the device</source>
        <translation>запись на устройство</translation>
    </message>
    <message>
        <source>events</source>
        <translation>события</translation>
    </message>
    <message>
        <source>read from the device</source>
        <translation>чтение с устройства</translation>
    </message>
    <message>
        <source>check</source>
        <translation>проверка</translation>
    </message>
    <message>
        <source>Decoded speech (*.wav)</source>
        <translation>Декодированная речь (*.wav)</translation>
    </message>
    <message>
        <source>Stream (*.bits)</source>
        <translation>Поток (*.bits)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Сохранено как %1</translation>
    </message>
    <message>
        <source>A stream does not name its codebooks. One made by FreeDV needs FreeDV&apos;s, not the bundled ones.</source>
        <translation>В потоке не указаны его кодовые книги. Потоку от FreeDV нужны книги FreeDV, а не встроенные.</translation>
    </message>
    <message>
        <source>A stream does not name its codebooks. It must have been made with the ones chosen here.</source>
        <translation>В потоке не указаны его кодовые книги. Он должен быть создан с теми, что выбраны здесь.</translation>
    </message>
    <message>
        <source>LPCNet views</source>
        <translation>Виды страницы LPCNet</translation>
    </message>
    <message>
        <source>Strategy:</source>
        <translation>Стратегия:</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>Progress of decoding</source>
        <translation>Ход декодирования</translation>
    </message>
    <message>
        <source>decode, on the host</source>
        <translation>декодирование, на хосте</translation>
    </message>
    <message>
        <source>Decode even if the codebooks do not match</source>
        <translation>Декодировать, даже если кодовые книги не подходят</translation>
    </message>
    <message>
        <source>Play Original</source>
        <translation>Слушать оригинал</translation>
    </message>
    <message>
        <source>Play Decoded</source>
        <translation>Слушать результат</translation>
    </message>
    <message>
        <source>From slow to fast</source>
        <translation>Путь к скорости</translation>
    </message>
    <message>
        <source>Decode speech</source>
        <translation>Декодирование речи</translation>
    </message>
    <message>
        <source>LPCNet turns a stream of 1.7 kbit/s into speech with two neural networks, one sample at a time. It shows why a simple port to a GPU is slower than the CPU, and which steps make it fast.</source>
        <translation>LPCNet превращает поток 1,7 кбит/с в речь с помощью двух нейросетей, отсчёт за отсчётом. На его примере видно, почему простой перенос на GPU работает медленнее, чем CPU, и какие шаги делают его быстрым.</translation>
    </message>
    <message>
        <source>A stream made with other codebooks decodes to noise, so it is refused unless this is ticked.</source>
        <translation>Поток, созданный с другими кодовыми книгами, декодируется в шум и без этого флажка отклоняется.</translation>
    </message>
    <message>
        <source>Open Kernels</source>
        <translation>Открыть ядра</translation>
    </message>
    <message>
        <source>Edit the decoder. Decode uses your edits, even if they are not saved.</source>
        <translation>Правка декодера. Кнопка «Декодировать» выполняет ваш код, даже несохранённый.</translation>
    </message>
    <message>
        <source>Save the Result</source>
        <translation>Сохранение результата</translation>
    </message>
</context>
<context>
    <name>clwb::MachineView</name>
    <message>
        <source>Keep user and host names</source>
        <translation>Не скрывать имя и хост</translation>
    </message>
    <message>
        <source>Save Report…</source>
        <translation>Сохранить отчёт…</translation>
    </message>
    <message>
        <source>Findings on this machine</source>
        <translation>Выводы об этом компьютере</translation>
    </message>
    <message>
        <source>Examine</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>State of the examination</source>
        <translation>Состояние диагностики</translation>
    </message>
    <message>
        <source>Label of the report</source>
        <translation>Метка отчёта</translation>
    </message>
    <message>
        <source>Label, such as “lab 2, seat 14”</source>
        <translation>Метка, например «ауд. 2, место 14»</translation>
    </message>
    <message>
        <source>Report to open and compare (*.json)</source>
        <translation>Отчёт для открытия и сравнения (*.json)</translation>
    </message>
    <message>
        <source>Markdown, for a forum (*.md)</source>
        <translation>Markdown для форума (*.md)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Веб-страница (*.html)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Examine Again</source>
        <translation>Проверить снова</translation>
    </message>
    <message>
        <source>The doctor changes nothing on this machine.</source>
        <translation>Доктор ничего не меняет на этом компьютере.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Сохранено как %1</translation>
    </message>
    <message>
        <source>Progress of the examination</source>
        <translation>Ход диагностики</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Перезапустить</translation>
    </message>
    <message>
        <source>Changes the variable for CL Workbench alone. Other programs still need the fix.</source>
        <translation>Меняет переменную только для CL Workbench. Другим программам исправление по-прежнему нужно.</translation>
    </message>
    <message>
        <source>Restart Without %1</source>
        <translation>Перезапустить без %1</translation>
    </message>
    <message>
        <source>Restart with %1 Corrected</source>
        <translation>Перезапустить, исправив %1</translation>
    </message>
    <message>
        <source>Testing each driver. A driver that hangs takes %1 s.</source>
        <translation>Проверка всех драйверов. На зависший уходит %1 с.</translation>
    </message>
</context>
<context>
    <name>clwb::MainWindow</name>
    <message>
        <source>%1 – CL Workbench</source>
        <translation>%1 — CL Workbench</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Kernels and experiments (*.cl *.clwb *.clcpp *.spv *.ocl *.opencl *.h);;Recorded accesses (*.accesses);;All files (*)</source>
        <translation>Ядра и эксперименты (*.cl *.clwb *.clcpp *.spv *.ocl *.opencl *.h);;Записанные обращения (*.accesses);;Все файлы (*)</translation>
    </message>
</context>
<context>
    <name>clwb::ManualWindow</name>
    <message>
        <source>Page of the manual</source>
        <translation>Страница руководства</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск по руководству</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>Страницы руководства</translation>
    </message>
</context>
<context>
    <name>clwb::OpenExperiments</name>
    <message>
        <source>%1 has changed on disk. Your own changes are kept; File &gt; Revert Experiment drops them.</source>
        <translation>Файл %1 изменился на диске. Ваши правки оставлены; отменить их можно через «Файл &gt; Сбросить правки эксперимента».</translation>
    </message>
    <message>
        <source>Save Experiment</source>
        <translation>Сохранение эксперимента</translation>
    </message>
    <message>
        <source>Experiments (*.clwb)</source>
        <translation>Эксперименты (*.clwb)</translation>
    </message>
    <message>
        <source>An experiment&apos;s name ends in .clwb, and it cannot go among the files that come with CL Workbench.</source>
        <translation>Имя эксперимента должно оканчиваться на .clwb, и его нельзя сохранить среди файлов, поставляемых с CL Workbench.</translation>
    </message>
    <message>
        <source>Unsaved Experiment</source>
        <translation>Несохранённый эксперимент</translation>
    </message>
    <message>
        <source>Save the launch settings of %1?</source>
        <translation>Сохранить настройки запуска для %1?</translation>
    </message>
    <message>
        <source>%1 was removed. Save to write it again.</source>
        <translation>Файл %1 удалён. Сохраните, чтобы записать его снова.</translation>
    </message>
    <message>
        <source>Save Anyway?</source>
        <translation>Всё равно сохранить?</translation>
    </message>
    <message>
        <source>Another program has changed %1. Saving overwrites its changes.</source>
        <translation>Другая программа изменила %1. Сохранение перезапишет её изменения.</translation>
    </message>
</context>
<context>
    <name>clwb::PageArea</name>
    <message>
        <source>Subject of the page</source>
        <translation>Тема страницы</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>No device</source>
        <translation>Нет устройств</translation>
    </message>
    <message>
        <source>OpenCL on this machine</source>
        <translation>OpenCL на этом компьютере</translation>
    </message>
</context>
<context>
    <name>clwb::PeaksKeeper</name>
    <message>
        <source>The peaks could not be measured.</source>
        <translation>Не удалось измерить пики.</translation>
    </message>
</context>
<context>
    <name>clwb::Player</name>
    <message>
        <source>There is no sound output. Save the speech to play it elsewhere.</source>
        <translation>Нет устройства вывода звука. Сохраните речь, чтобы прослушать её в другом месте.</translation>
    </message>
    <message>
        <source>The sound output cannot be opened. Save the speech to play it elsewhere.</source>
        <translation>Не удаётся открыть устройство вывода звука. Сохраните речь, чтобы прослушать её в другом месте.</translation>
    </message>
    <message>
        <source>This build has no Qt Multimedia. Save the speech to play it elsewhere.</source>
        <translation>В этой сборке нет Qt Multimedia. Сохраните речь, чтобы прослушать её в другом месте.</translation>
    </message>
</context>
<context>
    <name>clwb::ProblemsView</name>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Где</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
    <message>
        <source>Before the last edit: %1</source>
        <translation>До последней правки: %1</translation>
    </message>
    <message>
        <source>No OpenCL device can be used.</source>
        <translation>Нет пригодных устройств OpenCL.</translation>
    </message>
    <message>
        <source>See the cause and its fix in the doctor</source>
        <translation>Узнать у Доктора причину и способ исправления</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Советы</translation>
    </message>
    <message>
        <source>%L1 more are in the compiler&apos;s output.</source>
        <translation>Ещё %L1 — в выводе компилятора.</translation>
    </message>
</context>
<context>
    <name>clwb::ProgramPage</name>
    <message>
        <source>Record</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Program and arguments</source>
        <translation>Программа и аргументы</translation>
    </message>
    <message>
        <source>The program and its arguments, such as python3 blur.py</source>
        <translation>Программа и её аргументы, например python3 blur.py</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Рабочая папка</translation>
    </message>
    <message>
        <source>The folder to run it in; by default %1</source>
        <translation>Папка запуска; по умолчанию %1</translation>
    </message>
    <message>
        <source>Record the program</source>
        <translation>Записать работу программы</translation>
    </message>
    <message>
        <source>Stop the program</source>
        <translation>Остановить программу</translation>
    </message>
    <message>
        <source>Show a recording that was made earlier, here or with clwb profile --out</source>
        <translation>Показать запись, сделанную раньше здесь или командой clwb profile --out</translation>
    </message>
    <message>
        <source>State of the recording</source>
        <translation>Состояние записи</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
    <message>
        <source>Choose a Program</source>
        <translation>Выберите программу</translation>
    </message>
    <message>
        <source>Choose the Folder of a Recording</source>
        <translation>Выберите папку с записью</translation>
    </message>
    <message>
        <source>The program is running. Calls so far: %L1</source>
        <translation>Программа работает. Вызовов: %L1</translation>
    </message>
    <message>
        <source>Reading the recording: %1 %</source>
        <translation>Чтение записи: %1 %</translation>
    </message>
    <message>
        <source>Starting the program…</source>
        <translation>Запуск программы…</translation>
    </message>
    <message>
        <source>Reading the recording…</source>
        <translation>Чтение записи…</translation>
    </message>
    <message>
        <source>This is not run through a shell. Put double quotes around an argument with spaces, and set variables with env NAME=VALUE before the program.</source>
        <translation>Оболочка эту строку не разбирает. Аргумент с пробелами заключайте в двойные кавычки, а переменные задавайте через env NAME=VALUE перед программой.</translation>
    </message>
    <message>
        <source>Find Faults</source>
        <translation>Найти ошибки</translation>
    </message>
    <message>
        <source>Run Its Program with the Open Kernel</source>
        <translation>Запустить программу с открытым ядром</translation>
    </message>
    <message>
        <source>Check the program</source>
        <translation>Проверить программу</translation>
    </message>
    <message>
        <source>Records the program, and checks each launch with the program&apos;s own data.</source>
        <translation>Записывает программу и проверяет каждый запуск на её собственных данных.</translation>
    </message>
    <message>
        <source>Run its program with the open kernel</source>
        <translation>Запустить программу с открытым ядром</translation>
    </message>
    <message>
        <source>Runs the program that the open kernel was captured from, as it is and with your changes, and compares the two.</source>
        <translation>Запускает программу, из которой снято открытое ядро, как есть и с вашими изменениями, и сравнивает их.</translation>
    </message>
    <message>
        <source>This is the program that the kernel came from. Press the button again to run it.</source>
        <translation>Это программа, из которой взято ядро. Чтобы запустить её, нажмите кнопку ещё раз.</translation>
    </message>
</context>
<context>
    <name>clwb::ProgressChart</name>
    <message>
        <source>Best so far</source>
        <translation>Пока лучшее</translation>
    </message>
    <message>
        <source>Correct tries, and the best</source>
        <translation>Верные попытки и лучшая</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Seconds of searching</source>
        <translation>Время поиска, с</translation>
    </message>
    <message>
        <source>The best time so far will show here.</source>
        <translation>Здесь появится лучшее на данный момент время.</translation>
    </message>
</context>
<context>
    <name>clwb::RangeBar</name>
    <message>
        <source>Range of keys</source>
        <translation>Диапазон ключей</translation>
    </message>
    <message>
        <source>%L1 % searched</source>
        <translation>Проверено %L1 %</translation>
    </message>
    <message>
        <source>The key is here</source>
        <translation>Ключ здесь</translation>
    </message>
</context>
<context>
    <name>clwb::Rc5Page</name>
    <message>
        <source>Search</source>
        <translation>Искать</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Fill in the practice contest again</source>
        <translation>Снова подставить данные учебного конкурса</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Тест скорости</translation>
    </message>
    <message>
        <source>Ready to search.</source>
        <translation>Готово к поиску.</translation>
    </message>
    <message>
        <source>Cannot search.</source>
        <translation>Поиск невозможен.</translation>
    </message>
    <message>
        <source>Building the kernels…</source>
        <translation>Сборка ядер…</translation>
    </message>
    <message>
        <source>Keys searched: %1, at %2 with the %3 core</source>
        <translation>Перебрано ключей: %1, скорость %2, вариант %3</translation>
    </message>
    <message>
        <source>Keys searched: %1</source>
        <translation>Перебрано ключей: %1</translation>
    </message>
    <message>
        <source>The key is not in this range.</source>
        <translation>В этом диапазоне ключа нет.</translation>
    </message>
    <message>
        <source>Testing and timing the cores…</source>
        <translation>Проверка и замер вариантов…</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Остановлено.</translation>
    </message>
    <message>
        <source>Search and benchmark on every device</source>
        <translation>Поиск и тест скорости на всех устройствах</translation>
    </message>
    <message>
        <source>Search on all devices at once, and benchmark one after the other</source>
        <translation>Искать на всех устройствах сразу, а тест скорости проводить по очереди</translation>
    </message>
    <message>
        <source>Key found: %1 (%2), confirmed by the host</source>
        <translation>Ключ найден: %1 (%2), подтверждён хостом</translation>
    </message>
    <message>
        <source>Fastest on %1: %2, in groups of %3</source>
        <translation>Быстрее всех на %1: %2, в группах по %3</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>RC5-72 is a cipher, and this search tries one key after another until it can read a message from RSA Laboratories&apos; practice contest. It needs almost no memory, so it shows what a device can do when arithmetic is the only limit.</source>
        <translation>RC5-72 — это шифр. Поиск перебирает ключи один за другим, пока не прочтёт сообщение из учебного конкурса RSA Laboratories. Память ему почти не нужна, поэтому он показывает, на что способно устройство, когда всё упирается только в вычисления.</translation>
    </message>
    <message>
        <source>Practice Contest</source>
        <translation>Учебный конкурс</translation>
    </message>
    <message>
        <source>Open Kernels</source>
        <translation>Открыть ядра</translation>
    </message>
    <message>
        <source>Stopped. Resume continues from key %1.</source>
        <translation>Остановлено. Кнопка «Продолжить» возобновит поиск с ключа %1.</translation>
    </message>
    <message>
        <source>Found. The message begins: “%1”</source>
        <translation>Найдено. Начало сообщения: «%1»</translation>
    </message>
    <message>
        <source>Keys searched: %1, at %2 in total</source>
        <translation>Проверено ключей: %1, общая скорость %2</translation>
    </message>
    <message>
        <source>The core for the search was chosen from these speeds.</source>
        <translation>Вариант ядра для поиска выбран по этим скоростям.</translation>
    </message>
</context>
<context>
    <name>clwb::RecordingTabs</name>
    <message>
        <source>Findings of the program</source>
        <translation>Выводы о программе</translation>
    </message>
    <message>
        <source>Kernels of the program</source>
        <translation>Ядра программы</translation>
    </message>
    <message>
        <source>Capture and Open in the Editor</source>
        <translation>Открыть снимок в редакторе</translation>
    </message>
    <message>
        <source>Calls by name</source>
        <translation>Вызовы по именам</translation>
    </message>
    <message>
        <source>Calls in order</source>
        <translation>Вызовы по порядку</translation>
    </message>
    <message>
        <source>Builds of the program</source>
        <translation>Сборки программы</translation>
    </message>
    <message>
        <source>Options, log and source</source>
        <translation>Опции, журнал и исходный код</translation>
    </message>
    <message>
        <source>Comparison of the recordings</source>
        <translation>Сравнение записей</translation>
    </message>
    <message>
        <source>Output of the program</source>
        <translation>Вывод программы</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>What the program prints will show here.</source>
        <translation>Здесь появится то, что печатает программа.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Выводы</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Ядра</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Сборки</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Консоль</translation>
    </message>
    <message>
        <source>Number of the launch</source>
        <translation>Номер запуска</translation>
    </message>
    <message>
        <source>Launch no.</source>
        <translation>Запуск №</translation>
    </message>
    <message>
        <source>Earlier recording</source>
        <translation>Прежняя запись</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Выводы (%1)</translation>
    </message>
    <message>
        <source>First %L1 calls</source>
        <translation>Первые вызовы (%L1)</translation>
    </message>
    <message>
        <source>This runs the program once more.</source>
        <translation>Программа будет запущена ещё раз.</translation>
    </message>
    <message>
        <source>Failed calls</source>
        <translation>Вызовы с ошибкой</translation>
    </message>
    <message>
        <source>Enter any program that uses OpenCL, and press Record. It runs unchanged. Its failed calls and slow patterns will show here, and its timeline below. You can then open any launch in the editor from the Kernels tab.</source>
        <translation>Укажите любую программу, использующую OpenCL, и нажмите «Записать». Она выполняется без изменений. Здесь появятся её неудачные вызовы и приёмы, замедляющие работу, а ниже — хронология. Затем на вкладке «Ядра» любой запуск можно перенести в редактор.</translation>
    </message>
    <message>
        <source>No call failed, and no slow pattern was found.</source>
        <translation>Неудачных вызовов нет, замедляющих приёмов не замечено.</translation>
    </message>
    <message>
        <source>Loader and drivers of this program</source>
        <translation>Загрузчик и драйверы этой программы</translation>
    </message>
    <message>
        <source>This kernel was loaded as a binary, but a capture needs the source. Clear the program&apos;s kernel cache.</source>
        <translation>Это ядро загружено как двоичный код, а для снимка нужен исходный текст. Очистите кэш ядер программы.</translation>
    </message>
</context>
<context>
    <name>clwb::ReportsView</name>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Choose a row to read it, or two to compare them.</source>
        <translation>Выберите строку, чтобы прочитать отчёт, или две, чтобы сравнить.</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Компьютеры</translation>
    </message>
    <message>
        <source>The chosen report</source>
        <translation>Выбранный отчёт</translation>
    </message>
    <message>
        <source>State of the reports</source>
        <translation>Состояние отчётов</translation>
    </message>
    <message>
        <source>Open Reports…</source>
        <translation>Открыть отчёты…</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>Открыть папку…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Reports (*.json)</source>
        <translation>Отчёты (*.json)</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Этот компьютер</translation>
    </message>
    <message>
        <source>Left out: %1. %2</source>
        <translation>Пропущено: %1. %2</translation>
    </message>
    <message>
        <source>Reading %1 of %2…</source>
        <translation>Чтение: %1 из %2…</translation>
    </message>
    <message>
        <source>Choose one row, or two.</source>
        <translation>Выберите одну или две строки.</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Веб-страница (*.html)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Сохранено как %1</translation>
    </message>
    <message>
        <source>Saves the comparison if two rows are selected, otherwise the table.</source>
        <translation>Сохраняет сравнение, если выбраны две строки, иначе — таблицу.</translation>
    </message>
</context>
<context>
    <name>clwb::ResultsPanel</name>
    <message>
        <source>Press F5 to run the kernel. Its buffers will show here.</source>
        <translation>Нажмите F5, чтобы выполнить ядро. Здесь появятся его буферы.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Buffer</source>
        <translation>Буфер</translation>
    </message>
    <message>
        <source>Go to index</source>
        <translation>К индексу</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>Срез</translation>
    </message>
    <message>
        <source>Output of printf</source>
        <translation>Вывод printf</translation>
    </message>
    <message>
        <source>The run printed nothing.</source>
        <translation>Прогон ничего не напечатал.</translation>
    </message>
    <message>
        <source>Views of the results</source>
        <translation>Представления результатов</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>График</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>This run has no buffers to show.</source>
        <translation>В этом прогоне нет буферов для показа.</translation>
    </message>
    <message>
        <source>No results: %1.</source>
        <translation>Результатов нет: %1.</translation>
    </message>
    <message>
        <source>NumPy array (*.npy)</source>
        <translation>Массив NumPy (*.npy)</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Таблица (*.csv)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Изображение (*.png)</translation>
    </message>
    <message>
        <source>Sound (*.wav)</source>
        <translation>Звук (*.wav)</translation>
    </message>
    <message>
        <source>Raw bytes (*.bin)</source>
        <translation>Байты без заголовка (*.bin)</translation>
    </message>
    <message>
        <source>Save Buffer</source>
        <translation>Сохранение буфера</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Сохранено как %1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Saving: %1 %</source>
        <translation>Сохранение: %1 %</translation>
    </message>
    <message>
        <source>Next Wrong</source>
        <translation>Следующая ошибка</translation>
    </message>
    <message>
        <source>Go to the next wrong element</source>
        <translation>Перейти к следующему неверному элементу</translation>
    </message>
</context>
<context>
    <name>clwb::RunExports</name>
    <message>
        <source>&amp;Report of the Last Run…</source>
        <translation>&amp;Отчёт о последнем прогоне…</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Веб-страница (*.html)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>&amp;Events of the Last Run…</source>
        <translation>&amp;События последнего прогона…</translation>
    </message>
    <message>
        <source>Table (*.csv)</source>
        <translation>Таблица (*.csv)</translation>
    </message>
</context>
<context>
    <name>clwb::RunHistory</name>
    <message>
        <source>Runs and baselines are not being saved. %1</source>
        <translation>Прогоны и базы не сохраняются. %1</translation>
    </message>
</context>
<context>
    <name>clwb::SearchForm</name>
    <message>
        <source>Plaintext</source>
        <translation>Открытый текст</translation>
    </message>
    <message>
        <source>The known block: 16 hexadecimal digits</source>
        <translation>Известный блок: 16 шестнадцатеричных цифр</translation>
    </message>
    <message>
        <source>Ciphertext</source>
        <translation>Шифртекст</translation>
    </message>
    <message>
        <source>What it was encrypted to: 16 hexadecimal digits</source>
        <translation>Результат его шифрования: 16 шестнадцатеричных цифр</translation>
    </message>
    <message>
        <source>IV</source>
        <translation>IV</translation>
    </message>
    <message>
        <source>The initialisation vector of CBC: 16 hexadecimal digits, all 0 for none</source>
        <translation>Вектор инициализации CBC: 16 шестнадцатеричных цифр; если его нет, все 0</translation>
    </message>
    <message>
        <source>First key</source>
        <translation>Первый ключ</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Число ключей</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Automatic (the fastest)</source>
        <translation>Авто (самый быстрый)</translation>
    </message>
    <message>
        <source>18 hexadecimal digits, also as C9:0C0353C0:D4E1FE85, or a packet such as CA:5B2D7A1C:00000000:64*2^32</source>
        <translation>18 шестнадцатеричных цифр, можно в виде C9:0C0353C0:D4E1FE85, или пакет, например CA:5B2D7A1C:00000000:64*2^32</translation>
    </message>
    <message>
        <source>How many keys, such as 1000000, 2**40 or 3 units</source>
        <translation>Число ключей, например 1000000, 2**40 или 3 units</translation>
    </message>
</context>
<context>
    <name>clwb::SpeechCharts</name>
    <message>
        <source>Original waveform</source>
        <translation>Исходный сигнал</translation>
    </message>
    <message>
        <source>Decoded waveform</source>
        <translation>Декодированный сигнал</translation>
    </message>
    <message>
        <source>Spectrogram of the decoded speech</source>
        <translation>Спектрограмма декодированной речи</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Оригинал</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Время, с</translation>
    </message>
    <message>
        <source>Frequency (kHz)</source>
        <translation>Частота, кГц</translation>
    </message>
    <message>
        <source>Level (dBFS)</source>
        <translation>Уровень, dBFS</translation>
    </message>
    <message>
        <source>The original waveform appears here.</source>
        <translation>Здесь появится исходный сигнал.</translation>
    </message>
    <message>
        <source>A stream holds no original sound.</source>
        <translation>В потоке нет исходного звука.</translation>
    </message>
    <message>
        <source>Press Decode to see the decoded waveform.</source>
        <translation>Нажмите «Декодировать», чтобы увидеть сигнал.</translation>
    </message>
    <message>
        <source>Its spectrogram appears here.</source>
        <translation>Здесь появится его спектрограмма.</translation>
    </message>
</context>
<context>
    <name>clwb::SweepChart</name>
    <message>
        <source>Sweep chart</source>
        <translation>График серии</translation>
    </message>
    <message>
        <source>break-even with transfers</source>
        <translation>окупаемость с передачами</translation>
    </message>
    <message>
        <source>break-even</source>
        <translation>окупаемость</translation>
    </message>
    <message>
        <source>Choose what to vary, and press Sweep.</source>
        <translation>Выберите, что менять, и нажмите «Замерить».</translation>
    </message>
    <message>
        <source>No point has run correctly. The table says why.</source>
        <translation>Ни одна точка не выполнена верно. Причины — в таблице.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>wrong result</source>
        <translation>неверный результат</translation>
    </message>
    <message>
        <source>%1, with transfers</source>
        <translation>%1, с передачами</translation>
    </message>
    <message>
        <source>There is no such rate here. The experiment&apos;s bytes and operations are under Settings in Launch.</source>
        <translation>Такую скорость здесь не вычислить. Число байтов и операций эксперимента задаётся на панели «Запуск», в разделе «Настройки».</translation>
    </message>
    <message>
        <source>%1 · times by events · %2</source>
        <translation>%1 · время по событиям · %2</translation>
    </message>
    <message>
        <source>Bytes per second</source>
        <translation>Байтов в секунду</translation>
    </message>
    <message>
        <source>Operations per second</source>
        <translation>Операций в секунду</translation>
    </message>
    <message>
        <source>%1 per second</source>
        <translation>%1 в секунду</translation>
    </message>
</context>
<context>
    <name>clwb::SweepPage</name>
    <message>
        <source>On every device</source>
        <translation>На всех устройствах</translation>
    </message>
    <message>
        <source>Logarithmic x</source>
        <translation>Лог. шкала x</translation>
    </message>
    <message>
        <source>Logarithmic y</source>
        <translation>Лог. шкала y</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Замерить</translation>
    </message>
    <message>
        <source>Points of the sweep</source>
        <translation>Точки серии</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Your Own Timings: Value and Milliseconds</source>
        <translation>Ваши замеры: значение и миллисекунды</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Таблицы (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Менять</translation>
    </message>
    <message>
        <source>And</source>
        <translation>А также</translation>
    </message>
    <message>
        <source>%1: values</source>
        <translation>%1: значения</translation>
    </message>
    <message>
        <source>over</source>
        <translation>значения</translation>
    </message>
    <message>
        <source>Host baseline</source>
        <translation>База на хосте</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>time</source>
        <translation>время</translation>
    </message>
    <message>
        <source>Result of the sweep</source>
        <translation>Результат серии</translation>
    </message>
    <message>
        <source>nothing else</source>
        <translation>больше ничего</translation>
    </message>
    <message>
        <source>the memory mode</source>
        <translation>режим памяти</translation>
    </message>
    <message>
        <source>the queues</source>
        <translation>очереди</translation>
    </message>
    <message>
        <source>the local size</source>
        <translation>локальный размер</translation>
    </message>
    <message>
        <source>the timed runs</source>
        <translation>число замеров</translation>
    </message>
    <message>
        <source>A sweep needs a kernel and a device.</source>
        <translation>Для серии нужны ядро и устройство.</translation>
    </message>
    <message>
        <source>Not charted, first at %1: %2</source>
        <translation>Не все точки на графике, первая из них — %1: %2</translation>
    </message>
    <message>
        <source>Wrong result, first at %1: %2</source>
        <translation>Неверный результат, впервые при %1: %2</translation>
    </message>
    <message>
        <source>Double-click a row to run that point and see it in the editor.</source>
        <translation>Дважды щёлкните по строке, чтобы выполнить эту точку и увидеть её в редакторе.</translation>
    </message>
    <message>
        <source>A list such as 64, 128, 256, or a range such as 1000..1e6*4 or 10..100+10.</source>
        <translation>Список, например 64, 128, 256, или ряд, например 1000..1e6*4 либо 10..100+10.</translation>
    </message>
    <message>
        <source>bytes per second</source>
        <translation>байтов в секунду</translation>
    </message>
    <message>
        <source>operations per second</source>
        <translation>операций в секунду</translation>
    </message>
    <message>
        <source>size per second</source>
        <translation>размер в секунду</translation>
    </message>
    <message>
        <source>To sweep a size, add a parameter such as N=1024 in Launch, and use it in the sizes.</source>
        <translation>Для серии по размеру добавьте на панели «Запуск» параметр, например N=1024, и используйте его в размерах.</translation>
    </message>
</context>
<context>
    <name>clwb::TimelineChart</name>
    <message>
        <source>Timeline</source>
        <translation>Хронология</translation>
    </message>
    <message>
        <source>Press F5 to run the kernel. Each write, launch and read will show here.</source>
        <translation>Нажмите F5, чтобы выполнить ядро. Здесь появятся все записи, запуски и чтения.</translation>
    </message>
    <message>
        <source>No events: %1.</source>
        <translation>Событий нет: %1.</translation>
    </message>
    <message>
        <source>host</source>
        <translation>хост</translation>
    </message>
    <message>
        <source>enqueue</source>
        <translation>enqueue</translation>
    </message>
    <message>
        <source>queue %1</source>
        <translation>очередь %1</translation>
    </message>
    <message>
        <source>warm-up</source>
        <translation>прогрев</translation>
    </message>
    <message>
        <source>repeat %1</source>
        <translation>повтор %1</translation>
    </message>
    <message>
        <source>%1 %2, %3
ran for %4
queued at %5
submitted %6 later
started %7 after queuing
ended %8 after queuing
the enqueue call took %9 on the host</source>
        <translation>%1 %2, %3
выполнение: %4
постановка в очередь: %5
отправка: через %6
начало: через %7 после постановки
конец: через %8 после постановки
вызов enqueue на хосте: %9</translation>
    </message>
    <message>
        <source>Event time (%1) · %2 · scroll to zoom, Shift+drag for totals</source>
        <translation>Время событий (%1) · %2 · колесо — масштаб, Shift+мышь — сумма</translation>
    </message>
    <message>
        <source>%1, commands started: %L2 · %3</source>
        <translation>%1, начато команд: %L2 · %3</translation>
    </message>
</context>
<context>
    <name>clwb::TimingChart</name>
    <message>
        <source>Timing chart</source>
        <translation>График времени</translation>
    </message>
    <message>
        <source>Press F5 to run the kernel. Its times will show here.</source>
        <translation>Нажмите F5, чтобы выполнить ядро. Здесь появятся замеры времени.</translation>
    </message>
    <message>
        <source>all writes</source>
        <translation>все записи</translation>
    </message>
    <message>
        <source>all kernels</source>
        <translation>все ядра</translation>
    </message>
    <message>
        <source>all reads</source>
        <translation>все чтения</translation>
    </message>
    <message>
        <source>enqueue call (host clock)</source>
        <translation>вызов enqueue (часы хоста)</translation>
    </message>
    <message>
        <source>No times: %1.</source>
        <translation>Замеров нет: %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 by events, median of %2 runs · %3</source>
        <translation>%1 по событиям, медиана (замеров: %2) · %3</translation>
    </message>
    <message>
        <source>%1 by events, %2 run · %3</source>
        <translation>%1 по событиям, замеров: %2 · %3</translation>
    </message>
    <message>
        <source>an earlier run</source>
        <translation>прежний прогон</translation>
    </message>
</context>
<context>
    <name>clwb::TrialTable</name>
    <message>
        <source>Tries of the tuner</source>
        <translation>Попытки подбора</translation>
    </message>
</context>
<context>
    <name>clwb::TunerPage</name>
    <message>
        <source>Tune</source>
        <translation>Подобрать</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Forgets the earlier results of this problem on this device.</source>
        <translation>Забывает прежние результаты этой задачи на этом устройстве.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Puts the best values into the experiment, which remembers them for this device.</source>
        <translation>Вносит лучшие значения в эксперимент, который запомнит их для этого устройства.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Open Results…</source>
        <translation>Открыть результаты…</translation>
    </message>
    <message>
        <source>Result of the search</source>
        <translation>Результат поиска</translation>
    </message>
    <message>
        <source>Ways to tune</source>
        <translation>Способы подбора</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Copy as Compiler Options</source>
        <translation>Копировать как опции компилятора</translation>
    </message>
    <message>
        <source>Save as Header…</source>
        <translation>Сохранить как заголовочный файл…</translation>
    </message>
    <message>
        <source>C header (*.h)</source>
        <translation>Заголовочный файл C (*.h)</translation>
    </message>
    <message>
        <source>Save All Results as T4…</source>
        <translation>Сохранить все результаты в T4…</translation>
    </message>
    <message>
        <source>T4 results (*.json)</source>
        <translation>Результаты T4 (*.json)</translation>
    </message>
    <message>
        <source>Open Results</source>
        <translation>Открыть результаты</translation>
    </message>
    <message>
        <source>T4 results (*.json *.gz)</source>
        <translation>Результаты T4 (*.json *.gz)</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Ход поиска</translation>
    </message>
    <message>
        <source>Tuning needs a kernel and a device.</source>
        <translation>Для подбора нужны ядро и устройство.</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Чтение %1…</translation>
    </message>
    <message>
        <source>Paused. Every result so far is kept.</source>
        <translation>Пауза. Все полученные результаты сохранены.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Another experiment is being tuned. Go back to it and press Tune to see its results.</source>
        <translation>Идёт подбор для другого эксперимента. Чтобы увидеть результаты, вернитесь к нему и нажмите «Подобрать».</translation>
    </message>
    <message>
        <source>The experiment has the best values now. Save it to keep them.</source>
        <translation>Лучшие значения внесены в эксперимент. Сохраните его, чтобы не потерять их.</translation>
    </message>
    <message>
        <source>Choose the parameters and their values, and press Tune. Every candidate is checked, and the search continues if one fails or crashes.</source>
        <translation>Выберите параметры и их значения и нажмите «Подобрать». Каждый кандидат проверяется; если он неверен или падает, поиск продолжается.</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Вручную</translation>
    </message>
    <message>
        <source>Heat map x axis</source>
        <translation>Ось x тепловой карты</translation>
    </message>
    <message>
        <source>Heat map y axis</source>
        <translation>Ось y тепловой карты</translation>
    </message>
    <message>
        <source>Computing the expected results…</source>
        <translation>Вычисление ожидаемых результатов…</translation>
    </message>
</context>
<context>
    <name>clwb::TuningForm</name>
    <message>
        <source>no limit</source>
        <translation>без предела</translation>
    </message>
    <message>
        <source>Parameters to tune</source>
        <translation>Подбираемые параметры</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Значения</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Ограничения</translation>
    </message>
    <message>
        <source>model-based</source>
        <translation>по модели</translation>
    </message>
    <message>
        <source>local search</source>
        <translation>локальный поиск</translation>
    </message>
    <message>
        <source>random</source>
        <translation>случайный поиск</translation>
    </message>
    <message>
        <source>exhaustive</source>
        <translation>полный перебор</translation>
    </message>
    <message>
        <source>Problem sizes</source>
        <translation>Размеры</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Стратегия</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Попытки</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Терпение</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>all steps</source>
        <translation>все шаги</translation>
    </message>
    <message>
        <source>step %1: %2</source>
        <translation>шаг %1: %2</translation>
    </message>
    <message>
        <source>To tune for several sizes at once, list them: N=256; N=1024</source>
        <translation>Для подбора сразу под несколько размеров перечислите их: N=256; N=1024</translation>
    </message>
    <message>
        <source>To tune another macro, type its name and its values on the last line.</source>
        <translation>Чтобы подобрать ещё один макрос, введите его имя и значения в последней строке.</translation>
    </message>
    <message>
        <source>Timed part</source>
        <translation>Что замерять</translation>
    </message>
    <message>
        <source>A macro, @local, @options or a flag such as -cl-mad-enable. Values are a list such as 8, 16, 32, or a range such as 8..256*2 or 1..8+1. Use the last line to add a parameter.</source>
        <translation>Макрос, @local, @options или флаг вроде -cl-mad-enable. Значения задают списком (8, 16, 32) или рядом (8..256*2 или 1..8+1). Последняя строка добавляет параметр.</translation>
    </message>
    <message>
        <source>Constraints, one per line: X * Y &lt;= 256</source>
        <translation>Ограничения, по одному в строке: X * Y &lt;= 256</translation>
    </message>
    <message>
        <source>current size</source>
        <translation>текущий размер</translation>
    </message>
    <message>
        <source>Stops after this many tries in a row that improve the time by less than 1 %.</source>
        <translation>Остановка после стольких попыток подряд с выигрышем меньше 1 %.</translation>
    </message>
</context>
<context>
    <name>clwb::UnsavedLaunches</name>
    <message>
        <source>Unsaved launch settings would not survive a crash. %1</source>
        <translation>Несохранённые настройки запуска пропадут при сбое. %1</translation>
    </message>
</context>
<context>
    <name>clwb::VerdictCard</name>
    <message>
        <source>Result of the last run</source>
        <translation>Результат последнего прогона</translation>
    </message>
    <message>
        <source>not run yet</source>
        <translation>ещё не выполнялось</translation>
    </message>
    <message>
        <source>F5 runs your answer, and F6 checks it.</source>
        <translation>F5 выполняет ваш ответ, а F6 проверяет его.</translation>
    </message>
    <message>
        <source>Press F5 to run.</source>
        <translation>Нажмите F5, чтобы выполнить.</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>зачтено</translation>
    </message>
    <message>
        <source>not passed</source>
        <translation>не зачтено</translation>
    </message>
    <message>
        <source>Kernel time by events, median of %1 runs</source>
        <translation>Время ядра по событиям, медиана (замеров: %1)</translation>
    </message>
    <message>
        <source>Kernel time by events, one run</source>
        <translation>Время ядра по событиям, один замер</translation>
    </message>
    <message>
        <source>To check the result, name a reference in Launch.</source>
        <translation>Чтобы проверить результат, укажите эталон на панели «Запуск».</translation>
    </message>
    <message>
        <source>right values</source>
        <translation>значения верны</translation>
    </message>
    <message>
        <source>Press F6 to see whether the lesson is passed.</source>
        <translation>Нажмите F6, чтобы узнать, зачтён ли урок.</translation>
    </message>
    <message>
        <source>It ran on %1.</source>
        <translation>Выполнено на %1.</translation>
    </message>
    <message>
        <source>Against the baseline: %1</source>
        <translation>Относительно базы: %1</translation>
    </message>
    <message>
        <source>Pinned as the baseline. The next run is compared with it.</source>
        <translation>Этот прогон стал базой. Следующий будет сравниваться с ним.</translation>
    </message>
    <message>
        <source>From before your last edit.</source>
        <translation>Получено до вашей последней правки.</translation>
    </message>
    <message>
        <source>running…</source>
        <translation>выполнение…</translation>
    </message>
    <message>
        <source>No kernel is open</source>
        <translation>Нет открытого ядра</translation>
    </message>
    <message>
        <source>no failing input found</source>
        <translation>данных с ошибкой не найдено</translation>
    </message>
</context>
<context>
    <name>clwb::WelcomePage</name>
    <message>
        <source>Learn OpenCL</source>
        <translation>Изучить OpenCL</translation>
    </message>
    <message>
        <source>Short lessons, from a first kernel to a tuned one. Each checks your answer. No GPU is needed.</source>
        <translation>Короткие уроки: от первого ядра до оптимизированного. В каждом ваш ответ проверяется. GPU не нужен.</translation>
    </message>
    <message>
        <source>Start the Course</source>
        <translation>Начать курс</translation>
    </message>
    <message>
        <source>Open a kernel</source>
        <translation>Открыть ядро</translation>
    </message>
    <message>
        <source>Run any .cl file with no host code. See whether it is right, and where its time goes.</source>
        <translation>Выполните любой файл .cl без кода хоста. Узнайте, верен ли результат и на что уходит время.</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Fix OpenCL</source>
        <translation>Починить OpenCL</translation>
    </message>
    <message>
        <source>No platform, or a program that fails? The doctor tries each driver and names the cause.</source>
        <translation>Нет платформы или программа даёт сбой? Доктор проверит каждый драйвер и назовёт причину.</translation>
    </message>
    <message>
        <source>Examine This Machine</source>
        <translation>Проверить компьютер</translation>
    </message>
    <message>
        <source>Run an Example (F5)</source>
        <translation>Выполнить пример (F5)</translation>
    </message>
    <message>
        <source>It adds two vectors, and charts the times.</source>
        <translation>Он складывает два вектора и строит график времени.</translation>
    </message>
</context>
<context>
    <name>clwb::Workspace</name>
    <message>
        <source>Modes</source>
        <translation>Режимы</translation>
    </message>
</context>
<context>
    <name>clwb::inside::AccessTables</name>
    <message>
        <source>Cost of each line</source>
        <translation>Затраты по строкам</translation>
    </message>
    <message>
        <source>Accesses to the element</source>
        <translation>Обращения к ячейке</translation>
    </message>
    <message>
        <source>Tables of accesses</source>
        <translation>Таблицы обращений</translation>
    </message>
    <message>
        <source>Cost of the run</source>
        <translation>Затраты прогона</translation>
    </message>
    <message>
        <source>Chosen element</source>
        <translation>Выбранная ячейка</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Ячейка</translation>
    </message>
    <message>
        <source>Click an element to see who wrote and read it.</source>
        <translation>Щёлкните ячейку, чтобы увидеть, кто её записывал и читал.</translation>
    </message>
    <message>
        <source>%1. Recorded accesses: %L2.</source>
        <translation>%1. Записано обращений: %L2.</translation>
    </message>
    <message>
        <source>By line</source>
        <translation>По строкам</translation>
    </message>
</context>
<context>
    <name>clwb::inside::AccessView</name>
    <message>
        <source>Source of the recording</source>
        <translation>Исходный код из записи</translation>
    </message>
    <message>
        <source>Recorded launch</source>
        <translation>Записанный запуск</translation>
    </message>
    <message>
        <source>Recorded group</source>
        <translation>Записанная группа</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Группа %1</translation>
    </message>
    <message>
        <source>Accesses – %1 – CL Workbench</source>
        <translation>Обращения – %1 – CL Workbench</translation>
    </message>
    <message>
        <source>Warp</source>
        <translation>Варп</translation>
    </message>
</context>
<context>
    <name>clwb::inside::HostCallsView</name>
    <message>
        <source>Host calls</source>
        <translation>Вызовы хоста</translation>
    </message>
    <message>
        <source>Timeline of the host calls</source>
        <translation>Хронология вызовов хоста</translation>
    </message>
    <message>
        <source>Language of the host calls</source>
        <translation>Язык вызовов хоста</translation>
    </message>
    <message>
        <source>Times of the call</source>
        <translation>Время вызова</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>host: the call</source>
        <translation>хост: вызов</translation>
    </message>
    <message>
        <source>device: its command</source>
        <translation>устройство: команда</translation>
    </message>
    <message>
        <source>Open a kernel and choose a device to see its host calls.</source>
        <translation>Откройте ядро и выберите устройство, чтобы увидеть вызовы хоста.</translation>
    </message>
    <message>
        <source>Event time of the last repeat (%1) · %2</source>
        <translation>Время последнего повтора по событиям (%1) · %2</translation>
    </message>
    <message>
        <source>only the first and the last %1 commands</source>
        <translation>только первые и последние команды, по %1</translation>
    </message>
    <message>
        <source>Click an enqueue call or a bar to see what belongs to it.</source>
        <translation>Щёлкните вызов постановки в очередь или полосу, чтобы увидеть, что к ним относится.</translation>
    </message>
    <message>
        <source>%1: the call took %2 by the host&apos;s clock, and the device worked for %3 by events. One repeat, %4.</source>
        <translation>%1: вызов занял %2 по часам хоста, а устройство работало %3 по событиям. Один повтор, %4.</translation>
    </message>
    <message>
        <source>Press F5. Each call&apos;s command will show here.</source>
        <translation>Нажмите F5. Здесь появится команда каждого вызова.</translation>
    </message>
</context>
<context>
    <name>clwb::inside::MapLegend</name>
    <message>
        <source>before the barrier</source>
        <translation>до барьера</translation>
    </message>
    <message>
        <source>earlier group</source>
        <translation>прежняя группа</translation>
    </message>
    <message>
        <source>Colour: the work-item. Ctrl+wheel zooms.</source>
        <translation>Цвет — рабочий элемент. Ctrl+колесо меняет масштаб.</translation>
    </message>
</context>
<context>
    <name>clwb::inside::MemoryMap</name>
    <message>
        <source>Map of memory</source>
        <translation>Карта памяти</translation>
    </message>
    <message>
        <source>The recorded work-items touch only their private memory.</source>
        <translation>Записанные рабочие элементы обращаются только к своей приватной памяти.</translation>
    </message>
    <message>
        <source>Warp %1: work-items %2 to %3 of the group</source>
        <translation>Варп %1: рабочие элементы группы с %2 по %3</translation>
    </message>
    <message>
        <source>This group&apos;s reads: %1, writes: %2. Click to see which work-items make them.</source>
        <translation>В этой группе чтений: %1, записей: %2. Щёлкните, чтобы увидеть, какие рабочие элементы их выполняют.</translation>
    </message>
</context>
<context>
    <name>clwb::inside::Player</name>
    <message>
        <source>Back to the last barrier</source>
        <translation>К предыдущему барьеру</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 шаг/с</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>Этот шаг</translation>
    </message>
    <message>
        <source>Forward to the next barrier</source>
        <translation>К следующему барьеру</translation>
    </message>
    <message>
        <source>Steps per second</source>
        <translation>Шагов в секунду</translation>
    </message>
    <message>
        <source>This group was stopped before its first access.</source>
        <translation>Эта группа была прервана до первого обращения.</translation>
    </message>
    <message>
        <source>This group accesses only its private variables.</source>
        <translation>Эта группа обращается только к своим приватным переменным.</translation>
    </message>
    <message>
        <source>The group continues, but its recording ends here.</source>
        <translation>Группа работает дальше, но её запись здесь кончается.</translation>
    </message>
    <message>
        <source>Access %1 of %2, barriers passed: %3.</source>
        <translation>Обращение %1 из %2, пройдено барьеров: %3.</translation>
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
        <translation>Группа %1: рабочие элементы с %2 по %3</translation>
    </message>
    <message>
        <source>This group was not recorded.</source>
        <translation>Эта группа не записана.</translation>
    </message>
    <message>
        <source>NDRange %1</source>
        <translation>NDRange %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Группа %1</translation>
    </message>
    <message>
        <source>groups: %1</source>
        <translation>групп: %1</translation>
    </message>
    <message>
        <source>work-items: %1</source>
        <translation>элементов: %1</translation>
    </message>
    <message>
        <source>Double-click to record this group. Enter records the next unrecorded group.</source>
        <translation>Дважды щёлкните, чтобы записать эту группу. Enter записывает следующую незаписанную.</translation>
    </message>
</context>
<context>
    <name>clwb::inside::StepStrip</name>
    <message>
        <source>Steps of the group</source>
        <translation>Шаги группы</translation>
    </message>
</context>
<context>
    <name>clwb::inside::WarpView</name>
    <message>
        <source>Cost of the warp&apos;s request</source>
        <translation>Затраты на запрос варпа</translation>
    </message>
    <message>
        <source>A model of a GPU, not a measurement</source>
        <translation>Модель GPU, а не измерение</translation>
    </message>
    <message>
        <source>Warp width</source>
        <translation>Ширина варпа</translation>
    </message>
    <message>
        <source>Banks</source>
        <translation>Банки</translation>
    </message>
    <message>
        <source>Each work-item waits here for the rest of its group. After it, they see each other&apos;s writes.</source>
        <translation>Здесь каждый рабочий элемент ждёт остальных из своей группы. После этого они видят записи друг друга.</translation>
    </message>
    <message>
        <source>Warp %1 takes no part in this step. Click a work-item to choose its warp.</source>
        <translation>Варп %1 в этом шаге не участвует. Щёлкните рабочий элемент, чтобы выбрать его варп.</translation>
    </message>
    <message>
        <source>Constant memory serves one address at a time. Different addresses in this warp: %1.</source>
        <translation>Константная память обслуживает по одному адресу за раз. Разных адресов в этом варпе: %1.</translation>
    </message>
    <message>
        <source>No bank conflict. Passes: %1.</source>
        <translation>Конфликта банков нет. Проходов: %1.</translation>
    </message>
    <message>
        <source>Coalesced. Transactions: %1.</source>
        <translation>Доступ объединён. Транзакций: %1.</translation>
    </message>
    <message>
        <source>Each bar is one transaction.</source>
        <translation>Каждая полоса — одна транзакция.</translation>
    </message>
    <message>
        <source>Each bar is one address.</source>
        <translation>Каждая полоса — один адрес.</translation>
    </message>
    <message>
        <source>Bank</source>
        <translation>Банк</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Проход</translation>
    </message>
    <message>
        <source>Segment (bytes)</source>
        <translation>Сегмент, Б</translation>
    </message>
    <message>
        <source>Images use a separate cache, which the model leaves out.</source>
        <translation>Изображения идут через собственный кэш, которого в модели нет.</translation>
    </message>
    <message>
        <source>Bank conflict: words in the same bank are accessed one after another. Passes: %1 (ideal: %2).</source>
        <translation>Конфликт банков: обращения к словам одного банка идут по очереди. Проходов: %1 (в идеале %2).</translation>
    </message>
    <message>
        <source>Mostly coalesced. Transactions: %1 (ideal: %2).</source>
        <translation>Доступ в основном объединён. Транзакций: %1 (в идеале %2).</translation>
    </message>
    <message>
        <source>Not coalesced: the grey bytes are transferred but not used. Transactions: %1 (ideal: %2).</source>
        <translation>Доступ не объединён: серые байты передаются, но не используются. Транзакций: %1 (в идеале %2).</translation>
    </message>
</context>
</TS>
