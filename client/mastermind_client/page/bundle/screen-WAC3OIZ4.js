import{a as S,b as R}from"./chunk-MNTE4JOK.js";import{a as w,b as _}from"./chunk-NUMN75GH.js";import"./chunk-62D3I7KF.js";import"./chunk-3OJ7PLIV.js";import{a as k,b as p,d as v,g as C}from"./chunk-POMRY4XU.js";import{C as $,E as f,G as b,Ga as g,b as r,d as l,k as m}from"./chunk-44J3RPOM.js";var P=5e3,A=250,O={label:"Challenges",path:"/challenge"},E=["unknown_challenge","challenge_expired","bad_input","bad_message"];function z(t,s){let e=new C(t,()=>({type:"show_challenge",challenge:s,task:e.chosenNumber("task")}),{changesOften:!0,givesCard:!0,afterCardChange:location.pathname}),o={results:e,isUnveiled:!1,mistake:""},a=k(e,{up:O,title:n=>(n==null?void 0:n.title)??"A challenge",draw:n=>r`<div class="challenge stack">${F(o,n)}</div>`,wayOn:({code:n})=>E.includes(n)?x():null}),i=()=>{var u;let n=(u=e.reply)==null?void 0:u.results,h=e.refusal!==null&&!E.includes(e.refusal.code);(n||h)&&document.visibilityState==="visible"&&e.refreshQuietly(),c=setTimeout(i,P+A*((n==null?void 0:n.round.boards.length)??0))},c=setTimeout(i,P);return{...a,close:()=>{clearTimeout(c),a.close()}}}function x(){return r`
<div class="buttons">
<a class="button primary" href="/daily">Play today's code</a>
<a class="button" href="/">Choose another game</a>
</div>`}function F(t,s){var d;let{results:e}=t;if(s.part==="visitor")return[j(t,s),M(e,s)];let{card:o}=e.asker,a=()=>{e.app.giveWayTo(O.path),e.app.announce(s.part==="sender"?"It was deleted.":"You have left it.")},i=(d=s.results)!=null&&d.standings.rows.length?w(s.results.standings):null;t.hadPlayers??=i!==null;let c=[H(e,s),i];if(s.part==="sender"&&s.is_open){let n=r`<div class="stack">${c}</div>`;c=t.hadPlayers?[n,N(s)]:[N(s),n]}return r`
<div class="halves">${c}</div>
${s.results?Q(t,s,s.results):l}
${o&&s.results?$(o,()=>e.showCard("mine")):l}
${M(e,s)}
${v(e,s.buttons,a)}`}function j(t,{challenge:s,invitation:e,tasks:o,notes:a}){let{app:i,asker:c}=t.results;return r`
<form class="card invited" @submit=${async n=>{n.preventDefault();let h=R(n),{refusal:u}=await c.ask({type:"join_challenge",challenge:s,name:h},c.card??"");t.mistake=(u==null?void 0:u.message)??"",u?(i.redraw(),t.results.refreshQuietly()):t.results.isClosed||(m.remember("name",h),i.go(`/c/${s}/1`))}}>
<p aria-hidden="true">${b()}</p>
<p class="strong">${e}</p>
<ul class="muted">${o.map(({title:n})=>r`<li>${n}</li>`)}</ul>
${S()}
${t.mistake?r`<p class="bad" role="alert">${t.mistake}</p>`:l}
<button class="primary">Play</button>
<div class="notes">${a.map(p)}</div>
</form>`}function N({challenge:t,link:s,qr:e,invitation:o}){let a=s??`${location.origin}/c/${t}`;return r`
<section class="card invitation" aria-labelledby="link-title">
<h2 id="link-title">Send this link to your friends</h2>
<p class="address">${a}</p>
${g({text:o,url:a})}
${f(e,`QR code for ${a}`)}
<p class="help">A friend who is beside you can scan it with a phone's camera.</p>
</section>`}function H(t,s){let e=s.tasks[Math.min(t.chosenNumber("task"),s.tasks.length)-1].blank,o=`/challenge?like=${encodeURIComponent(JSON.stringify(e))}`,a=s.is_open?l:x();return s.can_send_back&&(a=r`<a class="button primary" href=${o}>Send one back</a>`),r`
<section class="card" aria-label="What to do">
<ol class="tasks">${s.tasks.map(i=>I(t,s,i))}</ol>
${a}
<div class="notes">${s.notes.map(p)}</div>
</section>`}function I(t,{challenge:s,tasks:e},o){let{number:a,title:i,status:c,button:d}=o,n=e.length>1,h=o===e.find(y=>!y.is_finished),u=n?r`<span class="unseen">, task ${a}</span>`:l,D=r`
<a class="button ${h?"primary":""}" href="/c/${s}/${a}">${d}${u}</a>`,T=()=>{t.choose({task:String(a)}),t.refresh()},U=r`
<button aria-pressed=${a===t.chosenNumber("task")} @click=${T}>Results${u}</button>`;return r`
<li>
<p><strong>${n?`${a}. ${i}`:i}</strong><span class="help">${c}</span></p>
${d?D:l}
${n&&o.has_results?U:l}
</li>`}function Q(t,{part:s,is_open:e},{round:o,puzzle:a}){let{results:i,isUnveiled:c}=t,d=_(i,a?{...o,boards:[a,...o.boards]}:o);return s!=="sender"||!e?d:r`
<button aria-expanded=${c} @click=${()=>{t.isUnveiled=!c,i.app.redraw()}}>
${c?"Hide":"Show"} the code${o.boards.length>0?" and the boards":""}
</button>
${c?d:l}`}function M(t,s){let e=s.name||m.recall("name"),o=r`
<p class="who">
<span class="muted">Played before, on another device?</span>
<button class="small" @click=${()=>t.showCard("type")}>I have a card</button>
</p>`,a=r`
<p class="who">
<span class="muted">This device knows you as <bdi>${e}</bdi>.</span>
<button class="small" @click=${()=>t.showCard("forget")}>Not me</button>
</p>`;return r`${e?a:l}${s.part==="visitor"?o:l}`}export{z as openChallenge};
