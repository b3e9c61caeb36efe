import{a as h}from"./chunk-GSOOPVM3.js";import{i as g}from"./chunk-H4JX5TAR.js";import{Ba as f,Z as c,ba as d,e as s,g as e,l,ma as p,pa as m,va as $}from"./chunk-YTMG2MSN.js";function C({headings:i,rows:t,caption:r}){return s`
<section class="card" aria-labelledby="standings-title">
<h2 id="standings-title">${l.tr("Standings")}</h2>
${g(l.tr("Standings"),i,t)}
${r?s`<p class="help">${r}</p>`:e}
</section>`}function D(i,t,r){let{rules:a}=t;return s`
<section class="card" aria-label=${t.title||e} .style=${m(a)}>
${r}
${t.title?s`<h2 aria-live="polite">${t.title}</h2>`:e}
${v(a,t.code)}
<div class="small-boards">${t.boards.map(o=>z(i,a,o))}</div>
${$(a)}
</section>`}function v(i,t){return t===null?e:s`
<div class="secret" role="group" aria-label=${l.tr("The code")}>
${p(i,[...t])}<span class="caption" aria-hidden="true">${l.tr("The code")}</span>
</div>`}function z(i,t,{name:r,color:a,members:o,code:b,rows:u,solved:S,status:w,accuracy:y,review:n}){return s`
<div class="small-board" role="group" aria-label=${r} ?data-solved=${S}>
<h3>${c({name:r,color:a})}</h3>
${d(o)}
<p class="muted">${w}</p>
${v(t,b)}
<ol class="rows small">${u.map((T,x)=>f(t,T,x+1))}</ol>
<div class="verdict"><strong>${y}</strong>${n?h(i,t,n):e}</div>
</div>`}export{C as a,D as b};
